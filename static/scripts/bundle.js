// Reads the bundles that py/builder/bundles.py writes. The build puts this in front of both
// boot.js and loader.js.

async function readBundle(pendingResponse) {
  const stream = (await pendingResponse).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

// Adds nodes straight to Emscripten's file system: FS.writeFile takes several times as long.
function unpackBundle(bundle, FS, root) {
  const READABLE_FILE = 0o100644;
  const folders = {};
  let end = bundle.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bundle.subarray(0, end)))) {
    const cut = name.lastIndexOf("/") + 1;
    const path = root + name.slice(0, cut);
    if (!folders[path]) {
      FS.mkdirTree(path);
      folders[path] = FS.lookupPath(path).node;
    }
    const file = folders[path].node_ops.mknod(folders[path], name.slice(cut), READABLE_FILE, 0);
    file.contents = bundle.subarray(end, (end += size));
    file.usedBytes = size;
  }
}
