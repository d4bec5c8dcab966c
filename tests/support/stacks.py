"""How deep a firmware's main stack gets in Cooja."""

import subprocess

from support.commands import tool

PAINT = 0xCD
# The paint goes on while the mote prints its first line, and must stay below that call.
IN_USE_THEN = 420
INTERRUPT_ROOM = 96


def _symbols(image):
    rows = (line.split() for line in subprocess.check_output([tool("nm"), image], text=True).splitlines())
    return {row[2]: int(row[0], 16) for row in rows if len(row) == 3}


def gauging(script, image, slot_stack=0):
    """Makes a script of csc.script log the depths as the run ends. The lowest bytes may be a second stack."""
    symbols = _symbols(image)
    bottom, top = symbols["_end"], symbols["_stack_origin"]
    gauge = f"""var painted = {{}};
    function paint(each) {{
      var size = {top - IN_USE_THEN - bottom}, bytes = new (Java.type("byte[]"))(size);
      while (size--) bytes[size] = {PAINT - 256};
      each.getMemory().setMemorySegment({bottom}, bytes);
      painted[each.getID()] = each;
    }}
    function depth(memory, at, top) {{
      while (at < top && (memory.getMemorySegment(at, 1)[0] & 0xFF) == {PAINT}) at++;
      return top - at;
    }}
    function gauge(number) {{
      var memory = painted[number].getMemory(), border = {bottom + slot_stack};
      var depths = [depth(memory, border, {top}), depth(memory, {bottom}, border)];
      log.log(time + " " + number + " depths " + depths.join(" ") + "\\n");
    }}
    while (true) {{
      if (msg == "end of run") Object.keys(painted).forEach(gauge);
      else if (!painted[id]) paint(mote);
    """
    return script.replace("while (true) {", gauge)


def depths(lines):
    """The deepest of all motes: on the main stack, and on the second."""
    rows = [map(int, line.text.split()[1:]) for line in lines if line.text.startswith("depths ")]
    main, second = map(max, zip(*rows, strict=True))
    print(f"stack depths {main} and {second}")
    assert main > IN_USE_THEN
    return main, second


def demanded(image):
    """What the link leaves at least, less room for an interrupt at a worse point than in a short run."""
    return _symbols(image)["MINIMUM_STACK"] - INTERRUPT_ROOM


def available(image):
    symbols = _symbols(image)
    return symbols["_stack_origin"] - symbols["_end"]
