"""Behind nginx with TLS, configured as the manual says. Only its ports and paths are changed."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import time
from base64 import b64encode
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.paths import ROOT
from tests.support.server.served import CLAIM, PATIENCE, Watcher, key_in

NGINX = shutil.which("nginx", path=os.pathsep.join([*os.get_exec_path(), "/usr/sbin"]))
MANUAL = ROOT / "docs" / "remote-play.md"
NAME = "games.example.org"
"""It is only claimed. Every connection goes to loopback."""

pytestmark = pytest.mark.skipif(not (NGINX and shutil.which("openssl")), reason="It needs nginx and openssl.")


def configure(folder, port, wending_port):
    certify = f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN={NAME}"
    files = f"-addext subjectAltName=DNS:{NAME} -keyout privkey.pem -out fullchain.pem"
    subprocess.run(["openssl", *certify.split(), *files.split()], cwd=folder, capture_output=True, check=True)
    [site] = re.findall(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    changes = {"listen 443": f"listen 127.0.0.1:{port}", ":7320": f":{wending_port}", "/etc/ssl/wending/": ""}
    for written, ours in changes.items():
        assert written in site
        site = site.replace(written, ours)
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    whole = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log access.log; {scratch} {site} }}"
    (folder / "nginx.conf").write_text(whole, encoding="utf-8")


@contextmanager
def nginx(folder, port):
    with subprocess.Popen([NGINX, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]) as process:
        try:
            deadline = time.monotonic() + PATIENCE
            while not listens(port):
                assert process.poll() is None, (folder / "error.log").read_text(encoding="utf-8")
                assert time.monotonic() < deadline
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_a_player_joins_and_follows_play_through_the_proxy_whose_logs_hold_no_key(serve, file, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    origin = f"https://{NAME}:{port}"
    served = serve(file, public_url=origin)
    configure(tmp_path, port, served.port)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    headers = {"host": f"{NAME}:{port}", "origin": origin}
    far = httpx.Client(base_url=f"https://127.0.0.1:{port}", verify=trust, trust_env=False, timeout=PATIENCE)

    def post(route, bearer, body, **more):
        sent = headers | {"authorization": f"Bearer {bearer}"} | more
        return far.post(f"/api/{route}", json=body, headers=sent, extensions={"sni_hostname": NAME})

    with nginx(tmp_path, port), far:
        assert served.links["join"].startswith(f"{origin}/join#")
        join, gm = key_in(served.links["join"]), served.keys["gm"]
        sat = post("sit", join, {"key": CLAIM, "character": served.id("Ash")})
        assert f"wss://{NAME}:{port}" in sat.headers["content-security-policy"]
        seat = sat.json()["key"]

        plain = socket.create_connection(("127.0.0.1", port))
        with connect(f"wss://{NAME}:{port}/api/live", sock=plain, ssl=trust, origin=origin, proxy=None) as live:
            phone = Watcher(live, {"key": seat})
            assert post("act", gm, {"key": "k", "action": "travel", "args": {"to": "0102"}}).json()["refusal"] is None
            phone.catch_up()
            assert phone.view["now"]["group"]["place"] == "0102"

        long_map = b64encode(b"0101 forest\n" + b"# remark\n" * 200_000).decode()
        assert post("import/preview", gm, {"filename": "long.txt", "content": long_map}).status_code == 200
        assert post("lobby", join, {}, origin="https://other.test").status_code == 403

    logs = "".join((tmp_path / name).read_text(encoding="utf-8") for name in ("access.log", "error.log"))
    assert "/api/live" in logs
    assert [key for key in (join, gm, seat) if key in logs] == []
