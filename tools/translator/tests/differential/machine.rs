//! Builds IR exactly as an app is built, and calls its functions on an emulated 68000.

use device_build::{Builder, Image, Place};
use m68k::{AddressBus, CpuCore, CpuType, StepResult};

/// Even, and free for a test's own data up to the end of memory.
pub const SCRATCH: u32 = 0x4_0000;
const MEMORY_SIZE: usize = 0x8_0000;
const RETURN: u32 = 0x400;
/// Not a multiple of four, as Palm OS promises no more than that it is even.
const STACK: u32 = 0xF002;
const GLOBALS: u32 = 0x1_0002;
const CODE: u32 = 0x2_0002;
const MOST_CYCLES: u64 = 50_000_000;

/// The program called `abort`.
#[derive(Debug, PartialEq)]
pub struct Trapped;

pub struct Machine {
    image: Image,
    cpu: CpuCore,
    memory: Memory,
    /// Of all calls so far.
    pub cycles: u64,
    /// The deepest that the stack has been, in bytes.
    pub stack: u32,
}

impl Machine {
    /// Builds a module in which every exported function can be called.
    pub fn new(label: &str, ir: &str) -> Self {
        let exported = ir
            .lines()
            .filter(|line| line.starts_with("define") && !line.contains("internal"));
        let names = exported.filter_map(|line| line.split(['@', '(']).nth(1));
        let uses: String = names
            .map(|name| format!("store volatile ptr @{name}, ptr %sink, align 2\n"))
            .collect();
        Self::of_program(
            label,
            &format!("{ir}\ndefine void @palm_main(ptr %sink) {{\n{uses}ret void\n}}"),
        )
    }

    /// Builds a module that has its own `palm_main`.
    pub fn of_program(label: &str, ir: &str) -> Self {
        let panic = "define void @palm_panic() #999 {\nbr label %stay\nstay:\nbr label %stay\n}\nattributes #999 = { noinline }";
        let c = translator::translate(&format!("{ir}\n{panic}"))
            .unwrap_or_else(|error| panic!("{error}"));
        let image = Builder::new()
            .unwrap()
            .link(&format!("translator-{label}"), &c)
            .unwrap();
        let mut memory = Memory(vec![0; MEMORY_SIZE]);
        memory.0[CODE as usize..][..image.code.len()].copy_from_slice(&image.code);
        memory.0[GLOBALS as usize..][..image.data.len()].copy_from_slice(&image.data);
        for (&at, &target) in &image.pointers {
            memory.write_long(GLOBALS + at as u32, address(target));
        }
        let mut cpu = CpuCore::new();
        cpu.set_cpu_type(CpuType::M68000);
        Machine {
            image,
            cpu,
            memory,
            cycles: 0,
            stack: 0,
        }
    }

    pub fn code_size(&self) -> usize {
        self.image.code.len()
    }

    pub fn scratch(&mut self) -> &mut [u8] {
        &mut self.memory.0[SCRATCH as usize..]
    }

    fn find(&self, name: &str) -> Option<u32> {
        let symbol = self
            .image
            .symbols
            .iter()
            .find(|symbol| symbol.name == name)?;
        Some(address(symbol.place))
    }

    /// Calls a function of 32-bit arguments and result.
    pub fn call(&mut self, name: &str, arguments: &[u32]) -> u32 {
        self.try_call(name, arguments)
            .unwrap_or_else(|_| panic!("{name} trapped"))
    }

    /// Calls a function of 64-bit arguments and result.
    pub fn call_wide(&mut self, name: &str, arguments: &[u64]) -> u64 {
        let halves: Vec<u32> = arguments
            .iter()
            .flat_map(|&whole| [(whole >> 32) as u32, whole as u32])
            .collect();
        u64::from(self.call(name, &halves)) << 32 | u64::from(self.cpu.d(1))
    }

    pub fn try_call(&mut self, name: &str, arguments: &[u32]) -> Result<u32, Trapped> {
        let entry = self
            .find(name)
            .unwrap_or_else(|| panic!("{name} was not linked"));
        let trap = self.find("palm_panic");
        let Machine { cpu, memory, .. } = self;
        for (at, &word) in (STACK..).step_by(4).zip([RETURN].iter().chain(arguments)) {
            memory.write_long(at, word);
        }
        memory.write_long(0, STACK);
        memory.write_long(4, entry);
        cpu.reset(memory);
        // Odd and wide, so that relying on a register's old contents shows.
        for register in 0..7 {
            cpu.set_a(
                register,
                if register == 5 {
                    GLOBALS
                } else {
                    0xA5A5_A5A1 + 2 * register as u32
                },
            );
        }
        (0..8).for_each(|register| cpu.set_d(register, 0xD7D7_D7D1 + 2 * register as u32));
        let preserved = |cpu: &CpuCore| {
            (
                [3, 4, 5, 6, 7].map(|n| cpu.d(n)),
                [2, 3, 4, 5, 6].map(|n| cpu.a(n)),
            )
        };
        let before = preserved(cpu);

        let limit = self.cycles + MOST_CYCLES;
        while cpu.pc != RETURN {
            let at = cpu.pc;
            if Some(at) == trap {
                return Err(Trapped);
            }
            // Every exception vector but the first two is 0, so a fault leaves the code.
            match cpu.step(memory) {
                StepResult::Ok { cycles }
                    if self.cycles < limit && (cpu.pc >= CODE || cpu.pc == RETURN) =>
                {
                    self.cycles += cycles as u64
                }
                outcome => panic!(
                    "{name}{arguments:x?} faulted or hung at offset {:#x}: {outcome:?}",
                    at - CODE
                ),
            }
            self.stack = self.stack.max(STACK.saturating_sub(cpu.a(7)));
        }
        assert_eq!(
            (preserved(cpu), cpu.a(7)),
            (before, STACK + 4),
            "{name} changed its caller's registers"
        );
        Ok(cpu.d(0))
    }
}

fn address(place: Place) -> u32 {
    match place {
        Place::Code(offset) => CODE + offset as u32,
        Place::Globals(offset) => GLOBALS + offset as u32,
    }
}

struct Memory(Vec<u8>);

impl AddressBus for Memory {
    fn read_byte(&mut self, address: u32) -> u8 {
        self.0[address as usize]
    }

    fn write_byte(&mut self, address: u32, value: u8) {
        assert!(!(CODE..SCRATCH).contains(&address), "a write to the code");
        self.0[address as usize] = value;
    }

    fn read_word(&mut self, address: u32) -> u16 {
        assert!(address.is_multiple_of(2), "a word read at an odd address");
        u16::from_be_bytes([self.read_byte(address), self.read_byte(address + 1)])
    }

    fn write_word(&mut self, address: u32, value: u16) {
        assert!(
            address.is_multiple_of(2),
            "a word written at an odd address"
        );
        self.write_byte(address, (value >> 8) as u8);
        self.write_byte(address + 1, value as u8);
    }

    fn read_long(&mut self, address: u32) -> u32 {
        u32::from(self.read_word(address)) << 16 | u32::from(self.read_word(address + 2))
    }

    fn write_long(&mut self, address: u32, value: u32) {
        self.write_word(address, (value >> 16) as u16);
        self.write_word(address + 2, value as u16);
    }
}
