"""The search worker's entry point, run by Pyodide. polydle.browser.worker is the other end.

The messages, JSON both ways, are described in polydle.protocol.
"""

import json
import time
from asyncio import Task, create_task, sleep
from typing import Any, cast

import library  # Made by loader.js.
from polyscript import xworker

from polydle.browser.language import use_catalogue
from polydle.i18n import _

if library.catalogue:
    use_catalogue(library.catalogue)

from polydle.jobs import Jobs
from polydle.protocol import Ask, FromWorker
from polydle.words.errors import BadInput

HEARTBEAT_SECONDS = 1

jobs = Jobs(library.install)
search: Task[None] | None = None
last_sent = 0.0


def send(message: FromWorker, bulk: str = "") -> None:
    global last_sent
    last_sent = time.monotonic()
    # MicroPython misreads some escapes.
    xworker.postMessage(json.dumps(message, ensure_ascii=False) + (bulk and "\n" + bulk))


async def answer(message: Ask) -> None:
    number = message["id"]
    try:
        for reply in jobs.replies(message["request"]):
            if reply is not None:
                bulk = cast("dict[str, str]", reply).pop("bulk", "")
                send({"id": number, "reply": reply}, bulk)
            elif time.monotonic() - last_sent > HEARTBEAT_SECONDS:
                send({})
            await sleep(0)  # lets a newer request in
    except BadInput as error:
        send({"id": number, "error": str(error)})
    except Exception:
        send({"id": number, "error": _("The solver ran into an error.")})
        raise


def receive(event: Any) -> None:
    global search
    if not isinstance(event.data, str):
        jobs.attachment = event.data.to_bytes()
        return
    message = json.loads(event.data)
    if "dictionary" in message:
        jobs.use_dictionary(message["dictionary"])
        return
    if search:
        search.cancel()
    search = create_task(answer(message)) if message else None


xworker.onmessage = receive
send({"ready": True})
