"""Runs torchrun on two ranks, of which one dies the first time, once the other is joining.

Usage: restarted_job.py SOCKET PROGRAM DYING_RANK FOLDER
"""

import os
import socket
import sys
import threading
from pathlib import Path

from torch.distributed import TCPStore, run

descriptor, program, dying, folder = sys.argv[1:]
address, port = socket.socket(fileno=os.dup(int(descriptor))).getsockname()
# torchrun shares this server, and so does not open its own on every interface.
store = TCPStore(address, port, is_master=True, multi_tenant=True, master_listen_fd=int(descriptor))


def announce_the_first_rank():
    TCPStore(address, port).wait(["default_pg/0//libatg/members"])
    Path(folder, "joining").touch()


RANK = """
if [ "$TORCHELASTIC_RESTART_COUNT" = 0 ] && [ "$RANK" = "$2" ]; then
  until [ -e "$3/joining" ]; do sleep 0.05; done
  exit 1
fi
printf 'join\\nall_reduce\\n' | "$1" 120000 >"$3/$RANK"
"""
threading.Thread(target=announce_the_first_rank, daemon=True).start()
meeting = [f"--master-addr={address}", f"--master-port={port}", f"--local-addr={address}"]
job = ["--no-python", "sh", "-c", RANK, "sh", program, dying, folder]
run.main([*meeting, "--nproc-per-node=2", "--max-restarts=1", *job])
