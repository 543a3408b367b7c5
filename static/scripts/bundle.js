// Reads the bundles that py/builder/bundles.py writes. The build puts this in front of both
// boot.js and loader.js.

async function readBundle(pendingResponse) {
  const stream = (await pendingResponse).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function unpackBundle(bundle, FS, root) {
  let end = bundle.indexOf("\n".charCodeAt(0)) + 1;
  const index = JSON.parse(new TextDecoder().decode(bundle.subarray(0, end)));
  const folders = new Set(index.map(([name]) => name.slice(0, name.lastIndexOf("/") + 1)));
  for (const folder of folders) FS.mkdirTree(root + folder);
  for (const [name, size] of index) {
    FS.writeFile(root + name, bundle.subarray(end, (end += size)), { canOwn: true });
  }
}
