"""The browser, as `polydle.app.late.files.Files` describes it to the late controllers."""

from polydle.browser import memory, storage, transfer
from polydle.browser.late import compression, libraries, pictures, text_files

blob, read_bytes, read_file = text_files.blob, text_files.read_bytes, transfer.read_file
is_utf_8, text = text_files.is_utf_8, text_files.text

fetch_detector, fetch_qr_library = libraries.fetch_detector, libraries.fetch_qr_library
compress, decompress = compression.compress, compression.decompress

read_head, measure, decode = pictures.read_head, pictures.measure, pictures.decode
read_clipboard, take_shared = pictures.read_clipboard, pictures.take_shared

outgoing_file, check_persistence = transfer.OutgoingFile, storage.check_persistence
pace_collections = memory.pace_collections
