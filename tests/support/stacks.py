"""How deep a firmware's main stack gets in Cooja."""

import subprocess

from support.commands import tool

PAINT = 0xCD
# The paint goes on while the mote prints its first line, and must stay below that call.
IN_USE_THEN = 420


def _symbols(image):
    rows = (line.split() for line in subprocess.check_output([tool("nm"), image], text=True).splitlines())
    return {row[2]: int(row[0], 16) for row in rows if len(row) == 3}


def gauging(script, image):
    """Makes a script of csc.script log each mote's depth as the run ends."""
    symbols = _symbols(image)
    bottom, top = symbols["_end"], symbols["_stack_origin"]
    gauge = f"""var painted = {{}};
    function paint(each) {{
      var size = {top - IN_USE_THEN - bottom}, bytes = new (Java.type("byte[]"))(size);
      while (size--) bytes[size] = {PAINT - 256};
      each.getMemory().setMemorySegment({bottom}, bytes);
      painted[each.getID()] = each;
    }}
    function gauge(number) {{
      var at = {bottom}, memory = painted[number].getMemory();
      while ((memory.getMemorySegment(at, 1)[0] & 0xFF) == {PAINT}) at++;
      log.log(time + " " + number + " depth=" + ({top} - at) + "\\n");
    }}
    while (true) {{
      if (msg == "end of run") Object.keys(painted).forEach(gauge);
      else if (!painted[id]) paint(mote);
    """
    return script.replace("while (true) {", gauge)


def assert_within_demand(lines, image):
    """The link fails unless this much is left. An interrupt may come at a worse point than it did here."""
    depths = [int(line.text[6:]) for line in lines if line.text.startswith("depth=")]
    demanded = _symbols(image)["MINIMUM_STACK"]
    print(f"stack depths {depths} of {demanded}")
    assert depths and IN_USE_THEN < max(depths) <= demanded - 96
