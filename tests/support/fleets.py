"""A network's key with its inventory, used through pbctool as an operator would."""

import json

from support.commands import pbctool


def address(number):
    return f"02000000{number:08x}"


class Office:
    def __init__(self, folder, command="kgc", sample=None):
        self.folder, self.command, self.master = folder, command, folder / "master.key"
        if sample:
            self.master.write_bytes(sample.read_bytes())
        else:
            self.run("create")

    def attempt(self, action, *words, **options):
        return pbctool(self.command, action, self.master, *words, cwd=self.folder, **options)

    def run(self, action, *words):
        done = self.attempt(action, *words)
        assert done.returncode == 0, done.stderr
        return done

    def refusal(self, action, *words, **options):
        done = self.attempt(action, *words, **options)
        assert done.returncode == 1, done.stdout + done.stderr
        return done.stderr

    def write_list(self, numbers, name="motes.csv"):
        rows = "".join(f"{address(number)},Room {number}\n" for number in numbers)
        (self.folder / name).write_text(f"address,place\n{rows}")
        return name

    def issue(self, numbers):
        return self.run("issue", "--from", self.write_list(numbers), "-o", "keys")

    def listed(self):
        return json.loads(self.run("list", "--json").stdout)

    def key_file(self, number):
        return self.folder / "keys" / f"{address(number)}.key"

    @property
    def inventory(self):
        (path,) = self.folder.glob("*.inventory")
        return path
