// The nRF52840's radio in its 802.15.4 mode, which Renode lacks: the registers that Contiki-NG's driver uses.
// Frames take their time on the air, and are missed unless the radio is receiving when they start.
// Nothing collides, and every checksum is right.
using System;
using System.Collections.Generic;
using Antmicro.Renode.Core;
using Antmicro.Renode.Peripherals.Bus;
using Antmicro.Renode.Time;

namespace Antmicro.Renode.Peripherals.Wireless
{
    public class StandInRadio : IRadio, IDoubleWordPeripheral, IKnownSize
    {
        const long TxEnable = 0x000, RxEnable = 0x004, Start = 0x008, Stop = 0x00C, CcaStart = 0x02C;
        const long CrcOk = 0x130, CcaIdle = 0x144, CcaBusy = 0x148;
        const long InterruptSet = 0x304, InterruptClear = 0x308, PacketPointer = 0x504, State = 0x550, Power = 0xFFC;
        const uint RxIdle = 2, Rx = 3, TxIdle = 10, Tx = 11;
        const uint CrcOkInterrupt = 1 << 12;
        const int HeaderBytes = 6, MicrosecondsPerByte = 32;

        readonly IMachine machine;
        readonly Dictionary<long, uint> registers = new Dictionary<long, uint>();
        int framesOnAir, stops;

        public StandInRadio(IMachine machine) { this.machine = machine; }

        public GPIO IRQ { get; } = new GPIO();
        public long Size => 0x1000;
        public int Channel { get; set; }
        public ulong MicrosecondsSent { get; private set; }
        public event Action<IRadio, byte[]> FrameSent;

        public void Reset()
        {
            registers.Clear();
            stops++;
            IRQ.Unset();
        }

        public uint ReadDoubleWord(long offset) => registers.GetValueOrDefault(offset);

        // The driver always sets the shortcuts that lead from enabling to starting.
        public void WriteDoubleWord(long offset, uint value)
        {
            switch(offset)
            {
            case TxEnable: Transmit(); break;
            case RxEnable: case Start: registers[State] = Rx; break;
            case Stop: registers[State] = RxIdle; stops++; break;
            case CcaStart: registers[framesOnAir > 0 ? CcaBusy : CcaIdle] = 1; break;
            case InterruptSet: registers[InterruptSet] = ReadDoubleWord(InterruptSet) | value; break;
            case InterruptClear: registers[InterruptSet] = ReadDoubleWord(InterruptSet) & ~value; break;
            case Power when value == 0: Reset(); break;
            default: registers[offset] = value; break;
            }
            UpdateInterrupt();
        }

        public void ReceiveFrame(byte[] frame, IRadio sender)
        {
            var isHeard = ReadDoubleWord(State) == Rx && framesOnAir == 0;
            var stopsBefore = stops;
            var buffer = ReadDoubleWord(PacketPointer);

            framesOnAir++;
            if(isHeard)
            {
                machine.SystemBus.WriteByte(buffer, (byte)frame.Length);
            }
            AfterAirTime(frame, () =>
            {
                framesOnAir--;
                if(isHeard && stops == stopsBefore)
                {
                    machine.SystemBus.WriteBytes(frame, buffer + 1);
                    registers[State] = RxIdle;
                    registers[CrcOk] = 1;
                    UpdateInterrupt();
                }
            });
        }

        void Transmit()
        {
            var buffer = ReadDoubleWord(PacketPointer);
            var frame = machine.SystemBus.ReadBytes(buffer + 1, machine.SystemBus.ReadByte(buffer));

            registers[State] = Tx;
            MicrosecondsSent += AirTime(frame);
            FrameSent?.Invoke(this, frame);
            AfterAirTime(frame, () => registers[State] = TxIdle);
        }

        static ulong AirTime(byte[] frame) => (ulong)((HeaderBytes + frame.Length) * MicrosecondsPerByte);

        void AfterAirTime(byte[] frame, Action action) =>
            machine.ScheduleAction(TimeInterval.FromMicroseconds(AirTime(frame)), _ => action());

        void UpdateInterrupt() => IRQ.Set(ReadDoubleWord(CrcOk) != 0 && (ReadDoubleWord(InterruptSet) & CrcOkInterrupt) != 0);
    }
}
