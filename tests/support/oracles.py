"""The programs that we check against: OpenSSL and PARI/GP."""

import json
import subprocess


def openssl(*words, **options):
    return subprocess.run(["openssl", *map(str, words)], capture_output=True, check=True, **options).stdout


def openssl_verifies(public_key, message, signature):
    command = ["openssl", "dgst", "-sha256", "-verify", public_key, "-signature", signature, message]
    said = subprocess.run(command, capture_output=True, text=True).stdout.strip().lower()
    assert said in ("verified ok", "verification failure")
    return said == "verified ok"


def gp(script):
    done = subprocess.run(
        ["gp", "-q", "-f", "-s", "200M"], input=script, capture_output=True, text=True, check=True
    )
    assert "***" not in done.stderr, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]
