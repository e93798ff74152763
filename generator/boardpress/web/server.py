"""Running the web page on this computer."""

import logging
import socket

from boardpress import commands
from boardpress.errors import InputError
from boardpress.messages import Message
from boardpress.process import collect_between_requests

HOST = "127.0.0.1"


@commands.command(commands.Serve)
def serve(request: commands.Serve) -> None:
    """Serve until interrupted. `ready` is given the address; by default it is printed."""
    from waitress.server import create_server

    from boardpress.web.app import MOST_REQUEST_BYTES, OWN_HOSTS, create_app
    from boardpress.web.tracking import ProgressTracker

    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # a gallery's pictures always queue
    app, bound = ProgressTracker(create_app(), OWN_HOSTS), _bound(request.port)
    # Flask refuses what is over its limit with a page; waitress stops far larger bodies unread.
    # Neither a request nor its answer spills into a temporary file, since both may hold children's names.
    most = 64 * MOST_REQUEST_BYTES
    server = create_server(
        app, sockets=[bound], max_request_body_size=most, inbuf_overflow=most, outbuf_overflow=4 * most
    )
    address = f"http://{HOST}:{bound.getsockname()[1]}/"
    if request.ready:
        request.ready(address)
    else:
        print(address, flush=True)
    try:
        collect_between_requests()
        server.run()
    finally:
        server.close()


def _bound(port: int) -> socket.socket:
    """waitress would bind with SO_REUSEADDR, which on Windows shares a port that is taken."""
    bound = socket.socket()
    try:
        bound.setsockopt(socket.SOL_SOCKET, getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR), 1)
        bound.bind((HOST, port))
    except OSError as error:
        bound.close()
        raise InputError(Message("web.port-taken", port=port, cause=error.strerror), "port") from None
    return bound
