"""A seed switches the motes on at the times that it gives in Cooja."""

import itertools
import shutil
import subprocess

import pytest
from pbctool.sim.embedded.clock import MICROSECOND
from pbctool.sim.embedded.starts import start_times

DRAWS = """
class Draws {
  public static void main(String[] words) {
    for (String seed : words) {
      var random = new java.util.Random(Long.parseLong(seed));
      for (int i = 0; i < 10000; i++) System.out.println(random.nextInt(1000000));
    }
  }
}
"""


def microseconds(seed, count):
    return [time // MICROSECOND for time in itertools.islice(start_times(seed), count)]


def test_the_times_are_those_seen_in_cooja():
    assert microseconds(1, 5) == [548985, 764588, 641847, 970313, 64254]


@pytest.mark.skipif(not shutil.which("javac"), reason="needs a JDK")
def test_the_times_are_javas(tmp_path):
    """One draw in 4,400 is rejected, so these have several."""
    seeds = 0, 123456, 2**31 - 1
    (tmp_path / "Draws.java").write_text(DRAWS)
    said = subprocess.check_output(["java", tmp_path / "Draws.java", *map(str, seeds)], text=True)
    assert list(map(int, said.split())) == [time for seed in seeds for time in microseconds(seed, 10000)]
