import os
import socket
import subprocess

import pytest

LOOPBACK = "127.0.0.1"


@pytest.fixture
def reserved():
    """A socket that is bound but does not listen, which keeps its port for rank 0 to take."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((LOOPBACK, 0))
        yield holder


@pytest.fixture
def launch(reserved):
    """Starts a rank with the variables that torchrun sets. torchrun itself would listen on every
    interface."""
    started = []

    def start(command, rank, world_size, **variables):
        variables |= {"MASTER_ADDR": LOOPBACK, "MASTER_PORT": reserved.getsockname()[1]}
        variables |= {"RANK": rank, "WORLD_SIZE": world_size, "OMP_NUM_THREADS": 1}
        environment = os.environ | {name: str(value) for name, value in variables.items()}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        started.append(subprocess.Popen(map(str, command), env=environment, text=True, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
