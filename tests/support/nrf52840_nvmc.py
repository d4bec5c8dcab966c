# The nRF52840's flash controller, which Renode lacks. Renode runs this at each access to it.
# ruff: noqa: F821
READY, CONFIG, ERASEPAGE = 0x400, 0x504, 0x508
PAGE_SIZE, ERASING = 4096, 2

if request.IsInit:
    mode = 0
elif request.IsRead:
    request.Value = int(request.Offset == READY)
elif request.Offset == CONFIG:
    mode = request.Value
elif request.Offset == ERASEPAGE and mode == ERASING:
    for offset in range(0, PAGE_SIZE, 4):
        self.GetMachine().SystemBus.WriteDoubleWord(request.Value + offset, 0xFFFFFFFF)
