"""The search worker's entry point, run by Pyodide. polydle.browser.worker is the other end.

The messages, JSON both ways, are described in polydle.protocol.
"""

import json
import time
from asyncio import Task, create_task, sleep
from typing import Any

from polyscript import xworker

from polydle.protocol import FromWorker, Request
from polydle.search.service import respond
from polydle.words.builtin import load_dictionary
from polydle.words.errors import BadInput

HEARTBEAT_SECONDS = 1

search: Task[None] | None = None
last_sent = 0.0


def send(message: FromWorker) -> None:
    global last_sent
    last_sent = time.monotonic()
    xworker.postMessage(json.dumps(message))


async def answer(number: int, request: Request) -> None:
    try:
        for reply in respond(request, load_dictionary()):
            if reply is not None:
                send({"id": number, "reply": reply})
            elif time.monotonic() - last_sent > HEARTBEAT_SECONDS:
                send({})
            await sleep(0)  # lets a newer request in
    except BadInput as error:
        send({"id": number, "error": str(error)})
    except Exception:
        send({"id": number, "error": "The solver ran into an error."})
        raise


def receive(event: Any) -> None:
    global search
    message = json.loads(event.data)
    if search:
        search.cancel()
    search = create_task(answer(message["id"], message["request"])) if message else None


xworker.onmessage = receive
send({"ready": True})
