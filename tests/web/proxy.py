"""A reverse proxy on loopback that speaks https, and passes every byte on to a test's own server."""

import asyncio
import ssl
import threading
from concurrent.futures import Future
from contextlib import contextmanager, suppress

import trustme


async def _pour(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@contextmanager
def https_proxy(name, server_port):
    """Gives its own port. `server_port` is asked for each connection, since the server must first know ours."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert(name).configure_cert(context)

    async def relay(reader, writer):
        back_reader, back_writer = await asyncio.open_connection("127.0.0.1", server_port())
        with suppress(asyncio.CancelledError):
            await asyncio.gather(_pour(reader, back_writer), _pour(back_reader, writer))

    def run():
        with asyncio.Runner() as runner:
            listener = runner.run(asyncio.start_server(relay, "127.0.0.1", 0, ssl=context))
            started.set_result(listener.sockets[0].getsockname()[1])
            runner.run(asyncio.to_thread(done.wait))
            listener.close()

    started, done, thread = Future(), threading.Event(), threading.Thread(target=run)
    thread.start()
    try:
        yield started.result(10)
    finally:
        done.set()
        thread.join()
