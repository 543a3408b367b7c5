"""The browser, as `polydle.app.late.files.Files` describes it to the late controllers."""

from polydle.browser import memory, storage, transfer
from polydle.browser.late import pictures, text_files

blob, read_bytes, read_file = text_files.blob, text_files.read_bytes, transfer.read_file
is_utf_8, text, fetch_detector = text_files.is_utf_8, text_files.text, text_files.fetch_detector

read_head, measure, decode = pictures.read_head, pictures.measure, pictures.decode
read_clipboard, take_shared = pictures.read_clipboard, pictures.take_shared

outgoing_file, check_persistence = transfer.OutgoingFile, storage.check_persistence
pace_collections = memory.pace_collections
