// The tick of the nRF52840's real-time counter. Contiki-NG's clock runs on it, and with Renode's model stands still.
using Antmicro.Renode.Core;
using Antmicro.Renode.Peripherals.Bus;

namespace Antmicro.Renode.Peripherals.Timers
{
    public class StandInRtc : IDoubleWordPeripheral, IKnownSize
    {
        const long Start = 0x000, Tick = 0x100, InterruptSet = 0x304, Prescaler = 0x508;

        readonly LimitTimer timer;

        public StandInRtc(IMachine machine, int numberOfEvents)
        {
            timer = new LimitTimer(machine.ClockSource, 32768, this, "tick", eventEnabled: true);
            timer.LimitReached += () => IRQ.Set();
        }

        public GPIO IRQ { get; } = new GPIO();
        public long Size => 0x1000;

        public void Reset()
        {
            timer.Reset();
            IRQ.Unset();
        }

        // The tick's interrupt is always enabled.
        public uint ReadDoubleWord(long offset) => offset == InterruptSet || (offset == Tick && IRQ.IsSet) ? 1u : 0u;

        public void WriteDoubleWord(long offset, uint value)
        {
            switch(offset)
            {
            case Start: timer.Enabled = true; break;
            case Tick: IRQ.Unset(); break;
            case Prescaler: timer.Limit = value + 1; timer.ResetValue(); break;
            }
        }
    }
}
