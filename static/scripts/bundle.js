// Reads the bundles that py/builder/bundles.py writes. The build puts this in front of both
// boot.js and loader.js.

async function readBundle(pendingResponse) {
  const stream = (await pendingResponse).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function unpackBundle(bundle, FS, root) {
  const folders = new Set();
  let end = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, end)))) {
    const folder = root + name.slice(0, name.lastIndexOf("/") + 1);
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    FS.writeFile(root + name, bundle.subarray(end, (end += size)));
  }
}
