"""How much memory a page holds: its JavaScript and DOM heaps, and MicroPython's."""

from typing import NamedTuple

from playwright.sync_api import Page

WATCH_MEMORY = """
for (const name of ["instantiate", "instantiateStreaming"]) {
    const original = WebAssembly[name];
    WebAssembly[name] = async (...args) => {
        const made = await original(...args);
        window.wasmMemory ??= (made.instance ?? made).exports.memory;
        return made;
    };
}
"""
"""An init script that keeps hold of the interpreter's memory, which nothing else exposes."""


class Memory(NamedTuple):
    heaps: int
    """Bytes in the JavaScript and DOM heaps."""
    python: int
    """Bytes in MicroPython's memory, which grows by doubling and never shrinks."""


def page_memory(page: Page) -> Memory:
    """A page's memory after collecting garbage. The page must have run `WATCH_MEMORY`."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")
    devtools.detach()
    python = page.evaluate("wasmMemory.buffer.byteLength")
    return Memory(heap["usedSize"] + heap["embedderHeapUsedSize"], python)
