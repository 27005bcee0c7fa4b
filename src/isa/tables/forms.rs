// Generated from LLVM 22 by: tools/regenerate
//! What the assembler takes in each operand, and where it goes.

use crate::isa::kinds::operand::ValueType::*;
use crate::isa::register::value::Register;
use crate::isa::rows::form::{ANY_WIDTH, NO_BUS, Notation::*, Packing::*, Role, Shape, Slot, rule::*, takes::*};
use crate::isa::rows::form::{bus, modifier, shape, slot, source};
use crate::isa::rows::{modifier::Id, run::run, signature::UNNAMED, sort::*};
use crate::isa::tables::operand_names as name;
use crate::{Gpu, WaveSize};

/// Each processor's variant.
pub(crate) const PROCESSORS: &[(Gpu, WaveSize, u8)] = &[
(Gpu::GFX600, WaveSize::Wave64, 0),
(Gpu::GFX601, WaveSize::Wave64, 0),
(Gpu::GFX602, WaveSize::Wave64, 0),
(Gpu::GFX700, WaveSize::Wave64, 1),
(Gpu::GFX701, WaveSize::Wave64, 1),
(Gpu::GFX702, WaveSize::Wave64, 1),
(Gpu::GFX703, WaveSize::Wave64, 1),
(Gpu::GFX704, WaveSize::Wave64, 1),
(Gpu::GFX705, WaveSize::Wave64, 1),
(Gpu::GFX801, WaveSize::Wave64, 2),
(Gpu::GFX802, WaveSize::Wave64, 2),
(Gpu::GFX803, WaveSize::Wave64, 2),
(Gpu::GFX805, WaveSize::Wave64, 2),
(Gpu::GFX810, WaveSize::Wave64, 3),
(Gpu::GFX90A, WaveSize::Wave64, 4),
(Gpu::GFX942, WaveSize::Wave64, 5),
(Gpu::GFX950, WaveSize::Wave64, 6),
(Gpu::GFX9_4_GENERIC, WaveSize::Wave64, 7),
(Gpu::GFX900, WaveSize::Wave64, 8),
(Gpu::GFX902, WaveSize::Wave64, 8),
(Gpu::GFX909, WaveSize::Wave64, 8),
(Gpu::GFX90C, WaveSize::Wave64, 8),
(Gpu::GFX904, WaveSize::Wave64, 9),
(Gpu::GFX906, WaveSize::Wave64, 10),
(Gpu::GFX908, WaveSize::Wave64, 11),
(Gpu::GFX9_GENERIC, WaveSize::Wave64, 12),
(Gpu::GFX1010, WaveSize::Wave32, 13),
(Gpu::GFX10_1_GENERIC, WaveSize::Wave32, 13),
(Gpu::GFX1011, WaveSize::Wave32, 14),
(Gpu::GFX1012, WaveSize::Wave32, 14),
(Gpu::GFX1013, WaveSize::Wave32, 15),
(Gpu::GFX1030, WaveSize::Wave32, 16),
(Gpu::GFX1031, WaveSize::Wave32, 16),
(Gpu::GFX1032, WaveSize::Wave32, 16),
(Gpu::GFX1033, WaveSize::Wave32, 16),
(Gpu::GFX1034, WaveSize::Wave32, 16),
(Gpu::GFX1035, WaveSize::Wave32, 16),
(Gpu::GFX1036, WaveSize::Wave32, 16),
(Gpu::GFX10_3_GENERIC, WaveSize::Wave32, 16),
(Gpu::GFX1010, WaveSize::Wave64, 17),
(Gpu::GFX10_1_GENERIC, WaveSize::Wave64, 17),
(Gpu::GFX1011, WaveSize::Wave64, 18),
(Gpu::GFX1012, WaveSize::Wave64, 18),
(Gpu::GFX1013, WaveSize::Wave64, 19),
(Gpu::GFX1030, WaveSize::Wave64, 20),
(Gpu::GFX1031, WaveSize::Wave64, 20),
(Gpu::GFX1032, WaveSize::Wave64, 20),
(Gpu::GFX1033, WaveSize::Wave64, 20),
(Gpu::GFX1034, WaveSize::Wave64, 20),
(Gpu::GFX1035, WaveSize::Wave64, 20),
(Gpu::GFX1036, WaveSize::Wave64, 20),
(Gpu::GFX10_3_GENERIC, WaveSize::Wave64, 20),
(Gpu::GFX1100, WaveSize::Wave32, 21),
(Gpu::GFX1101, WaveSize::Wave32, 21),
(Gpu::GFX1102, WaveSize::Wave32, 21),
(Gpu::GFX1103, WaveSize::Wave32, 21),
(Gpu::GFX11_GENERIC, WaveSize::Wave32, 21),
(Gpu::GFX1150, WaveSize::Wave32, 22),
(Gpu::GFX1151, WaveSize::Wave32, 22),
(Gpu::GFX1152, WaveSize::Wave32, 22),
(Gpu::GFX1153, WaveSize::Wave32, 22),
(Gpu::GFX1100, WaveSize::Wave64, 23),
(Gpu::GFX1101, WaveSize::Wave64, 23),
(Gpu::GFX1102, WaveSize::Wave64, 23),
(Gpu::GFX1103, WaveSize::Wave64, 23),
(Gpu::GFX11_GENERIC, WaveSize::Wave64, 23),
(Gpu::GFX1150, WaveSize::Wave64, 24),
(Gpu::GFX1151, WaveSize::Wave64, 24),
(Gpu::GFX1152, WaveSize::Wave64, 24),
(Gpu::GFX1153, WaveSize::Wave64, 24),
(Gpu::GFX1250, WaveSize::Wave32, 25),
(Gpu::GFX1251, WaveSize::Wave32, 25),
(Gpu::GFX1200, WaveSize::Wave32, 26),
(Gpu::GFX1201, WaveSize::Wave32, 26),
(Gpu::GFX12_GENERIC, WaveSize::Wave32, 26),
(Gpu::GFX1200, WaveSize::Wave64, 27),
(Gpu::GFX1201, WaveSize::Wave64, 27),
(Gpu::GFX12_GENERIC, WaveSize::Wave64, 27),
];

/// Operands and modifiers.
pub(crate) static SLOTS: [Slot; 1373] = [
slot(name::VDATA, source(Plain, 1, None, 0), &[run(40, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)), // 0 buffer_atomic_add
slot(name::VADDR, source(Plain, 2, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRSRC, source(Plain, 4, None, 0), &[run(48, 5, 2)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, Some(I32), 0), &[run(56, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(UNNAMED, modifier(Id::ADDR64, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 12, 0)], 0x0, 0b1, 0xffffffff, (0, 4095)),
slot(name::CPOL, modifier(Id::GLC, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::CPOL, modifier(Id::SLC, 0x0), &[run(54, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::GLC, 0x0), &[], 0x0, 0b1, 0x1, (0, 0)),
slot(UNNAMED, modifier(Id::IDXEN, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(UNNAMED, modifier(Id::OFFEN, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::VADDR, source(Plain, 1, None, 0), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(UNNAMED, source(Plain, 1, None, 0), &[], 0x0, 0, 0x80000000, (0, 0)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::CPOL, modifier(Id::GLC, 0x0), &[run(14, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(UNNAMED, modifier(Id::LDS, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(UNNAMED, modifier(Id::TFE, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::VDATA, source(Plain, 3, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 5, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(5) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(56, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::ADDR, source(Plain, 1, None, 0), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 1, None, 0), &[run(40, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 16, 0)], 0x0, 0b1, 0xffffffff, (0, 65535)),
slot(name::GDS, modifier(Id::GDS, 0x0), &[run(17, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 2, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DATA1, source(Plain, 1, None, 0), &[run(48, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA1, source(Plain, 2, None, 0), &[run(48, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 1, None, 0), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(UNNAMED, modifier(Id::GDS, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::OFFSET0, modifier(Id::OFFSET0, 0x0), &[run(0, 8, 0)], 0x0, 0b1, 0xffffffff, (0, 255)),
slot(name::OFFSET1, modifier(Id::OFFSET1, 0x0), &[run(8, 8, 0)], 0x0, 0b1, 0xffffffff, (0, 255)), // 32 ds_read2_b32
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 16, 0)], 0x0, 0b11, 0xffffffff, (0, 65535)),
slot(name::TGT, Role::Number(ExportTarget), &[run(4, 6, 0)], 0x0, 0, 0xffffffff, (0, 63)),
slot(name::SRC0, source(Export, 1, None, ON_BUS), &[run(32, 8, 0), run(0, 1, 14)], 0x4100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x80000000, (0, 0)),
slot(name::SRC1, source(Export, 1, None, ON_BUS), &[run(40, 8, 0), run(1, 1, 14)], 0x4100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x80000000, (0, 0)),
slot(name::SRC2, source(Export, 1, None, ON_BUS), &[run(48, 8, 0), run(2, 1, 14)], 0x4100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x80000000, (0, 0)),
slot(name::SRC3, source(Export, 1, None, 0), &[run(56, 8, 0), run(3, 1, 14)], 0x4100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x80000000, (0, 0)),
slot(UNNAMED, modifier(Id::DONE, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::COMPR, modifier(Id::COMPR, 0x0), &[run(10, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::VM, modifier(Id::VM, 0x0), &[run(12, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::SRSRC, source(Plain, 8, None, 0), &[run(48, 5, 2)], 0x0, SCALAR | TTMP | width(8), 0x0, (0, 0)),
slot(name::DMASK, modifier(Id::DMASK, 0x0), &[run(8, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::UNORM, modifier(Id::UNORM, 0x0), &[run(12, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::GLC, 0x0), &[run(13, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::SLC, 0x0), &[run(25, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::R128, modifier(Id::R128, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::TFE, modifier(Id::TFE, 0x0), &[run(16, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::LWE, modifier(Id::LWE, 0x0), &[run(17, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::DA, modifier(Id::DA, 0x0), &[run(14, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::SSAMP, source(Plain, 4, None, 0), &[run(53, 5, 2)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::D16, modifier(Id::D16, 0x0), &[run(63, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)), // 64 image_get_lod
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | width(11) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | width(11) | width(12) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | width(11) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x76036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::SIMM16, Role::Number(Integer), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (-32768, 65535)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009009, (0, 0)),
slot(name::SIMM16, Role::Number(Branch), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (-32768, 65535)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(15, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x36006, (0, 0)),
slot(name::SBASE, source(Plain, 4, None, 0), &[run(9, 6, 1)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::OFFSET, Role::Number(Integer), &[run(0, 8, 0)], 0x0, 0, 0xffffffff, (0, 255)),
slot(name::SOFFSET, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c076036, (0, 0)),
slot(name::SDST, source(Plain, 16, None, 0), &[run(15, 7, 0)], 0x0, SCALAR | width(16), 0x0, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(15, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9001, (0, 0)),
slot(name::SDST, source(Plain, 4, None, 0), &[run(15, 7, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::SDST, source(Plain, 8, None, 0), &[run(15, 7, 0)], 0x0, SCALAR | TTMP | width(8), 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009009, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c076036, (0, 0)),
slot(name::SIMM16, Role::Number(Integer), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (0, 65535)),
slot(name::SIMM16, Role::Number(Hwreg), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (0, 65535)),
slot(name::SBASE, source(Plain, 2, None, 0), &[run(9, 6, 1)], 0x0, SCALAR | TTMP | width(2), 0x9009, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x76036, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9009, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x9009, (0, 0)),
slot(name::SIMM16, Role::Number(Sendmsg), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (0, 65535)), // 96 s_sendmsg
slot(name::IMM, Role::Literal(I32), &[], 0x0, 0, 0x0, (-1, 0)),
slot(name::SIMM16, Role::Number(Waitcnt), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (-32768, 65535)),
slot(name::FORMAT, modifier(Id::FORMAT, 0x1), &[run(19, 7, 0)], 0x0, 0b1, 0xffffffff, (0, 127)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(8, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6036, (0, 0)),
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(9, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0f6036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076036, (0, 0)),
slot(name::CLAMP, modifier(Id::CLAMP, 0x0), &[run(11, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::OMOD, modifier(Id::MUL, 0x0), &[run(59, 2, 0)], 0x0, 0b11, 0xffffffff, (0, 3)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009009, (0, 0)),
slot(UNNAMED, source(Plain, 2, None, 0), &[], 0x6a, 0, 0x1, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6036, (0, 0)),
slot(name::SRC2, source(Plain, 2, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | width(2), 0x1c009009, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x1c009009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009009, (0, 0)),
slot(name::CLAMP, modifier(Id::CLAMP, 0x0), &[run(11, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::SRC1, source(Plain, 2, None, ON_BUS), &[run(9, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0f6036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076036, (0, 0)), // 128 v_cndmask_b32
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | NEG | ABS, 0x1c0f6036, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(17, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c0f6036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c076036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c076036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009009, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009009, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(18, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, Role::Number(Parameter), &[run(0, 8, 0)], 0x0, 0, 0xffffffff, (0, 2)),
slot(name::ATTR, Role::Number(Attribute), &[run(8, 8, 0)], 0x0, 0, 0xffffffff, (0, 131)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6036, (0, 0)),
slot(name::IMM, Role::Literal(F32), &[], 0x0, 0, 0x0, (-1, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009009, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c036036, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x80000, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(9, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6036, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, Some(I32), 0), &[run(56, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 4, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 3, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 13, 0)], 0x0, 0b1, 0xffffffff, (0, 0)),
slot(name::CPOL, modifier(Id::SLC, 0x0), &[run(17, 1, 0)], 0x0, 0b1, 0x3, (0, 1)), // 160 flat_atomic_add
slot(name::CPOL, modifier(Id::GLC, 0x0), &[run(16, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x761b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9049, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009049, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009049, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(15, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x36186, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c0761b6, (0, 0)),
slot(name::OFFSET, Role::Literal(I32), &[], 0x0, 0, 0x0, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(15, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9041, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009049, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009049, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c0761b6, (0, 0)),
slot(name::SBASE, source(Plain, 2, None, 0), &[run(9, 6, 1)], 0x0, SCALAR | TTMP | width(2), 0x9049, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x761b6, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9049, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x9049, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(8, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9049, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f61b6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f61b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0f61b6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009049, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009049, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f61b6, (0, 0)),
slot(name::SRC2, source(Plain, 2, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | width(2), 0x1c009049, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009049, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)), // 192 v_ashrrev_i32
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009049, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x1c009049, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009049, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009049, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0f61b6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0761b6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f61b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | NEG | ABS, 0x1c0f61b6, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009049, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c0f61b6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c0761b6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009049, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009049, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009049, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009049, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f61b6, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 4, None, ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c0361b6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(9, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0761b6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f61b6, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, Some(I32), 0), &[run(56, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::DATA0, source(Plain, 1, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::GDS, modifier(Id::GDS, 0x0), &[run(16, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::DATA0, source(Plain, 2, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 1, None, 0), &[run(32, 8, 0), run(25, 1, 9)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)), // 224 ds_read2_b32
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 4, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 3, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 1, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 3, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::D16, modifier(Id::D16, 0x0), &[run(63, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x76db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009249, (0, 0)),
slot(name::SDATA, Role::Number(Integer), &[run(6, 7, 0)], 0x0, 0, 0xffffffff, (0, 127)),
slot(name::SBASE, source(Plain, 2, None, 0), &[run(0, 6, 1)], 0x0, SCALAR | TTMP | width(2), 0x9249, (0, 0)),
slot(name::OFFSET, Role::Number(Integer), &[run(32, 20, 0)], 0x0, 0, 0xffffffff, (0, 1048575)),
slot(name::SOFFSET, source(Plain, 1, None, 0), &[run(32, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x76db6, (0, 0)),
slot(name::SBASE, source(Plain, 4, None, 0), &[run(0, 6, 1)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x36d86, (0, 0)),
slot(name::SDST, source(Plain, 16, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | width(16), 0x0, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9241, (0, 0)),
slot(name::SDST, source(Plain, 4, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::SDST, source(Plain, 8, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(8), 0x0, (0, 0)),
slot(name::SDATA, source(Plain, 1, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x36d86, (0, 0)),
slot(name::SDATA, source(Plain, 2, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9241, (0, 0)),
slot(name::SDATA, source(Plain, 4, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)), // 256 s_buffer_store_dwordx4
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1c009249, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x76db6, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9249, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x9249, (0, 0)),
slot(name::SIMM16, Role::Number(IndexMode), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (0, 15)),
slot(name::SRC1, Role::Number(IndexMode), &[run(8, 8, 0)], 0x0, 0, 0xffffffff, (0, 15)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0f6db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076db6, (0, 0)),
slot(name::CLAMP, modifier(Id::CLAMP, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 8, 0), run(52, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(9, 8, 0), run(60, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::CLAMP, modifier(Id::CLAMP, 0x0), &[run(45, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::DST_SEL, modifier(Id::DST_SEL, 0x6), &[run(40, 3, 0)], 0x0, 0b1, 0x7f, (0, 6)),
slot(name::DST_UNUSED, modifier(Id::DST_UNUSED, 0x2), &[run(43, 2, 0)], 0x0, 0b1, 0x7, (0, 2)),
slot(name::SRC0_SEL, modifier(Id::SRC0_SEL, 0x6), &[run(48, 3, 0)], 0x0, 0b1, 0x7f, (0, 6)),
slot(name::SRC1_SEL, modifier(Id::SRC1_SEL, 0x6), &[run(56, 3, 0)], 0x0, 0b1, 0x7f, (0, 6)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 8, 0), run(52, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(9, 8, 0), run(54, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::DPP_CTRL, modifier(Id::QUAD_PERM, 0x0), &[run(40, 9, 0)], 0x0, 0b11111111111, 0xffffffff, (0, 511)),
slot(name::ROW_MASK, modifier(Id::ROW_MASK, 0xf), &[run(60, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::BANK_MASK, modifier(Id::BANK_MASK, 0xf), &[run(56, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::BOUND_CTRL, modifier(Id::BOUND_CTRL, 0x0), &[run(51, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0f6db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 8, 0), run(52, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(9, 8, 0), run(60, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009249, (0, 0)), // 288 v_add_f64
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), ON_BUS), &[run(32, 8, 0), run(51, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SEXT, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(9, 8, 0), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SEXT, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(8, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x9249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 8, 0), run(51, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SEXT, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(9, 8, 0), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SEXT, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 2, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | width(2), 0x1c009249, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009249, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x1c009249, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(9, 8, 0), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SEXT, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(9, 8, 0), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SEXT, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c0f6db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076db6, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1c009249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c0f6db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c076db6, (0, 0)), // 320 v_div_scale_f32
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009249, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1c009249, (0, 0)),
slot(name::SRC0, Role::Number(Parameter), &[run(41, 9, 0)], 0x0, 0, 0xffffffff, (0, 2)),
slot(name::ATTR, Role::Number(Attribute), &[run(32, 6, 2), run(38, 2, 0)], 0x0, 0, 0xffffffff, (0, 131)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::HIGH, modifier(Id::HIGH, 0x0), &[run(40, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC2, source(Plain, 1, None, ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::DST_SEL, modifier(Id::DST_SEL, 0x6), &[run(40, 3, 0)], 0x0, 0b1, 0x40, (6, 6)),
slot(name::SRC2, source(Plain, 1, Some(I16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1c009249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::IMM, Role::Literal(F16), &[], 0x0, 0, 0x0, (-1, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c0f6db6, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c036db6, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1c036db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x80000, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1c076db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1c076db6, (0, 0)),
slot(name::VDATA, source(Plain, 1, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, 2, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, Some(I32), 0), &[run(56, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::CPOL, modifier(Id::SCC, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 3, None, 0), &[run(40, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | width(3) | UPPER, 0x0, (0, 0)), // 352 buffer_load_dwordx3
slot(name::DATA0, source(Plain, 1, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 2, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(56, 8, 0)], 0x300, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 1, None, 0), &[run(40, 8, 0)], 0x300, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 2, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(56, 8, 0)], 0x300, AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 2, None, 0), &[run(40, 8, 0)], 0x300, AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA1, source(Plain, 1, None, 0), &[run(48, 8, 0)], 0x300, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA1, source(Plain, 2, None, 0), &[run(48, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::DATA1, source(Plain, 2, None, 0), &[run(48, 8, 0)], 0x300, AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 1, None, 0), &[run(32, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | ONE_VECTOR | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | width(3) | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 4, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 3, None, 0), &[run(40, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | width(3) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0)], 0x300, AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 1, None, 0), &[run(40, 8, 0)], 0x300, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 13, 0)], 0x0, 0b1, 0xffffffff, (0, 4095)),
slot(name::CPOL, modifier(Id::SCC, 0x0), &[run(25, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(40, 8, 0)], 0x300, AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(40, 8, 0)], 0x300, AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | width(3) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0), run(55, 1, 9)], 0x100, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 13, 0)], 0x0, 0b1, 0xffffffff, (-4096, 4095)), // 384 global_atomic_add
slot(name::SADDR, source(Plain, 2, None, 0), &[run(48, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x241, (0, 0)),
slot(name::SADDR, source(Plain, 2, None, 0), &[run(48, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x249, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0), run(16, 1, 9)], 0x100, VGPR | AGPR | UPPER | ONE_VECTOR | width(2) | width(3) | ODD_ONE, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | ODD_ONE, 0x0, (0, 0)),
slot(name::CPOL, modifier(Id::SCC, 0x0), &[run(7, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::R128, modifier(Id::A16, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0), run(16, 1, 9)], 0x100, VGPR | AGPR | UPPER | width(2) | width(3) | width(4) | width(5) | ODD_ONE, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0), run(16, 1, 9)], 0x100, VGPR | AGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | ODD_ONE, 0x0, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1fe00249, (0, 0)),
slot(name::SBASE, source(Plain, 2, None, 0), &[run(0, 6, 1)], 0x0, SCALAR | TTMP | width(2), 0x249, (0, 0)),
slot(name::OFFSET, Role::Number(Integer), &[run(32, 21, 0)], 0x0, 0, 0xffffffff, (-1048576, 1048575)),
slot(name::SOFFSET, source(Plain, 1, None, 0), &[run(57, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x40db6, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(32, 21, 0)], 0x0, 0b1, 0xffffffff, (-1048576, 1048575)),
slot(name::SOFFSET, source(Plain, 1, None, 0), &[run(32, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x40db6, (0, 0)),
slot(name::OFFSET, Role::Number(Integer), &[run(32, 21, 0)], 0x0, 0, 0xffffffff, (0, 1048575)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(32, 21, 0)], 0x0, 0b1, 0xffffffff, (0, 1048575)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0xd86, (0, 0)),
slot(UNNAMED, modifier(Id::GLC, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::SDATA, source(Plain, 1, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0xd86, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x241, (0, 0)),
slot(name::SDATA, source(Plain, 2, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x241, (0, 0)),
slot(name::SDST, source(Plain, 16, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(16), 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1e040db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x40db6, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x249, (0, 0)), // 416 s_movreld_b64
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x249, (0, 0)),
slot(name::SADDR, source(Plain, 1, None, 0), &[run(48, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x40d96, (0, 0)),
slot(name::CPOL, modifier(Id::SCC, 0x0), &[run(53, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x300, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 9, 0)], 0x200, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 9, 0)], 0x200, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x300, AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(8, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 8, 0), run(55, 1, 8), run(51, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1fe40db6, (0, 0)),
slot(name::DPP_CTRL, modifier(Id::QUAD_PERM, 0x0), &[run(40, 9, 0)], 0x0, 0b111111111111, 0xffffffff, (0, 511)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 8, 0), run(52, 2, 11), run(55, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(9, 8, 0), run(60, 2, 11), run(63, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::OMOD, modifier(Id::MUL, 0x0), &[run(46, 2, 0)], 0x0, 0b11, 0xffffffff, (0, 3)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 8, 0), run(52, 2, 11), run(55, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(9, 8, 0), run(60, 2, 11), run(63, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 2, 0), run(14, 1, 2)], 0x0, 0b1, 0xffff, (0, 15)), // 448 v_add_i16
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), ON_BUS), &[run(32, 8, 0), run(55, 1, 8), run(51, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 2, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | width(2), 0x1fe00249, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(17, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(32, 8, 0), run(52, 2, 11)], 0x100, VGPR | width(2) | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::DPP_CTRL, modifier(Id::QUAD_PERM, 0x0), &[run(40, 9, 0)], 0x0, 0b100000000000, 0xffffffff, (0, 511)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x1fe00249, (0, 0)),
slot(name::SDST, source(OrVcc, 2, None, 0), &[run(40, 7, 0), run(47, 1, 9)], 0x200, SCALAR | TTMP | width(2), 0x249, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 2, None, ON_BUS), &[run(9, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1fe00249, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 3, 0)], 0x0, 0b1, 0xffff, (0, 15)), // 480 v_dot2_f32_f16
slot(name::OP_SEL_HI, modifier(Id::OP_SEL_HI, 0x7), &[run(59, 2, 0), run(14, 1, 2)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::NEG_LO, modifier(Id::NEG_LO, 0x0), &[run(61, 3, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::NEG_HI, modifier(Id::NEG_HI, 0x0), &[run(8, 3, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC0, source(Plain, 1, Some(I16x2), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::OP_SEL_HI, modifier(Id::OP_SEL_HI, 0x0), &[run(59, 2, 0), run(14, 1, 2)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC1, source(Plain, 2, None, ON_BUS), &[run(9, 8, 0), run(54, 2, 11)], 0x100, VGPR | width(2) | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(32, 9, 0), run(59, 1, 9)], 0x0, VGPR | AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 2, None, ON_BUS), &[run(41, 9, 0), run(60, 1, 9)], 0x0, VGPR | AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(4) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::CBSZ, modifier(Id::CBSZ, 0x0), &[run(8, 3, 0)], 0x0, 0b1, 0xff, (0, 7)),
slot(name::ABID, modifier(Id::ABID, 0x0), &[run(11, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::BLGP, modifier(Id::BLGP, 0x0), &[run(61, 3, 0)], 0x0, 0b1, 0xff, (0, 7)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 16, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(16) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 9, 0), run(59, 1, 9)], 0x0, VGPR | AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(41, 9, 0), run(60, 1, 9)], 0x0, VGPR | AGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(16) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 16, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(16) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(16) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(16) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(16) | UPPER | INLINE, 0x1fe00000, (0, 0)), // 512 v_mfma_f32_16x16x2bf16
slot(name::SRC2, source(Plain, 4, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(4) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 32, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(32) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 32, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(32) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 32, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(32) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 32, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(32) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 32, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(32) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 32, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(32) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 8, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(8) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 8, Some(F64), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(8) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 8, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(8) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 8, Some(F64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(8) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(2) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 4, None, ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 2, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::OP_SEL_HI, modifier(Id::OP_SEL_HI, 0x3), &[run(59, 2, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::NEG_LO, modifier(Id::NEG_LO, 0x0), &[run(61, 2, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::NEG_HI, modifier(Id::NEG_HI, 0x0), &[run(8, 2, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC0, source(Plain, 2, Some(F32x2), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F32x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16x2), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F32x2), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16Splat), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16x2), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I32x2), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I32x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1e000db6, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1e000db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)), // 544 v_writelane_b32
slot(name::CPOL, modifier(Id::SC0, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::CPOL, modifier(Id::NT, 0x0), &[run(17, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::SC1, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::SC0, 0x0), &[], 0x0, 0b1, 0x1, (0, 0)),
slot(name::CPOL, modifier(Id::SC0, 0x0), &[run(14, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::SC1, 0x0), &[run(25, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::SC0, 0x0), &[run(16, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::NT, 0x0), &[run(54, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::SC1, 0x0), &[run(53, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 8, 0), run(55, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 3, 0)], 0x0, 0b1, 0x1, (0, 15)),
slot(name::OP_SEL_HI, modifier(Id::OP_SEL_HI, 0x7), &[run(59, 2, 0), run(14, 1, 2)], 0x0, 0b1, 0x0, (0, 15)),
slot(name::BLGP, modifier(Id::NEG, 0x0), &[run(61, 3, 0)], 0x0, 0b1, 0xff, (0, 15)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(32, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(0, 8, 0), run(15, 1, 9)], 0x100, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 4, None, ON_BUS), &[run(41, 9, 0), run(60, 1, 9)], 0x0, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::IDX, source(Plain, 1, None, 0), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 16, None, 0), &[run(0, 8, 0), run(15, 1, 9)], 0x100, VGPR | AGPR | width(16) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0), run(25, 1, 9)], 0x100, VGPR | AGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::BITOP3, modifier(Id::BITOP3, 0x0), &[run(61, 3, 0), run(8, 3, 3), run(59, 2, 6)], 0x0, 0b1, 0xffffffff, (0, 255)),
slot(name::SRC0, source(Plain, 1, Some(Bf16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::VDST, source(Plain, 6, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(6) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 16, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(16) | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 16, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(16) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 6, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(6) | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 32, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(32) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | UPPER | NEG | ABS, 0x1fe00000, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)), // 576 v_dot2_f32_bf16
slot(name::SRC0, source(Plain, 1, Some(Bf16x2), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fe40db6, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fe40db6, (0, 0)),
slot(name::SRC0, source(Plain, 4, None, ON_BUS), &[run(32, 9, 0), run(59, 1, 9)], 0x0, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::CBSZ, modifier(Id::CBSZ, 0x0), &[run(8, 3, 0)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::BLGP, modifier(Id::BLGP, 0x0), &[run(61, 3, 0)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::SRC1, source(Plain, 6, None, ON_BUS), &[run(41, 9, 0), run(60, 1, 9)], 0x0, VGPR | AGPR | width(6) | UPPER, 0x0, (0, 0)),
slot(name::BLGP, modifier(Id::BLGP, 0x0), &[run(61, 3, 0)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::SRC1, source(Plain, 8, None, ON_BUS), &[run(41, 9, 0), run(60, 1, 9)], 0x0, VGPR | AGPR | width(8) | UPPER, 0x0, (0, 0)),
slot(name::BLGP, modifier(Id::BLGP, 0x0), &[run(61, 3, 0)], 0x0, 0b1, 0xe3, (0, 7)),
slot(name::SRC0, source(Plain, 6, None, ON_BUS), &[run(32, 9, 0), run(59, 1, 9)], 0x0, VGPR | AGPR | width(6) | UPPER, 0x0, (0, 0)),
slot(name::CBSZ, modifier(Id::CBSZ, 0x0), &[run(8, 3, 0)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::SRC0, source(Plain, 8, None, ON_BUS), &[run(32, 9, 0), run(59, 1, 9)], 0x0, VGPR | AGPR | width(8) | UPPER, 0x0, (0, 0)),
slot(name::CBSZ, modifier(Id::CBSZ, 0x0), &[run(8, 3, 0)], 0x0, 0b1, 0xe3, (0, 7)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(64, 8, 0)], 0x300, AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 4, None, ON_BUS), &[run(96, 9, 0), run(123, 1, 9)], 0x0, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 4, None, ON_BUS), &[run(105, 9, 0), run(124, 1, 9)], 0x0, VGPR | AGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(F32), ON_BUS), &[run(114, 9, 0)], 0x200, AGPR | width(4) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SCALE_SRC0, source(Plain, 1, None, 0), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SCALE_SRC1, source(Plain, 1, None, 0), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::OP_SEL_HI, modifier(Id::OP_SEL_HI, 0x0), &[run(59, 2, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::CBSZ, modifier(Id::CBSZ, 0x0), &[run(72, 3, 0)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::BLGP, modifier(Id::BLGP, 0x0), &[run(125, 3, 0)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(4) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(F32), ON_BUS), &[run(114, 9, 0)], 0x0, VGPR | width(4) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::SRC1, source(Plain, 6, None, ON_BUS), &[run(105, 9, 0), run(124, 1, 9)], 0x0, VGPR | AGPR | width(6) | UPPER, 0x0, (0, 0)),
slot(name::BLGP, modifier(Id::BLGP, 0x0), &[run(125, 3, 0)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::SRC1, source(Plain, 8, None, ON_BUS), &[run(105, 9, 0), run(124, 1, 9)], 0x0, VGPR | AGPR | width(8) | UPPER, 0x0, (0, 0)),
slot(name::BLGP, modifier(Id::BLGP, 0x0), &[run(125, 3, 0)], 0x0, 0b1, 0xe3, (0, 7)),
slot(name::SRC0, source(Plain, 6, None, ON_BUS), &[run(96, 9, 0), run(123, 1, 9)], 0x0, VGPR | AGPR | width(6) | UPPER, 0x0, (0, 0)),
slot(name::CBSZ, modifier(Id::CBSZ, 0x0), &[run(72, 3, 0)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::SRC0, source(Plain, 8, None, ON_BUS), &[run(96, 9, 0), run(123, 1, 9)], 0x0, VGPR | AGPR | width(8) | UPPER, 0x0, (0, 0)),
slot(name::CBSZ, modifier(Id::CBSZ, 0x0), &[run(72, 3, 0)], 0x0, 0b1, 0xe3, (0, 7)), // 608 v_mfma_scale_f32_16x16x128_f8f6f4
slot(name::VDST, source(Plain, 16, None, 0), &[run(64, 8, 0)], 0x300, AGPR | width(16) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(F32), ON_BUS), &[run(114, 9, 0)], 0x200, AGPR | width(16) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 16, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(16) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(F32), ON_BUS), &[run(114, 9, 0)], 0x0, VGPR | width(16) | UPPER | INLINE, 0x1fe00000, (0, 0)),
slot(name::BOUND_CTRL, modifier(Id::BOUND_CTRL, 0x0), &[run(12, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::FI, modifier(Id::FI, 0x0), &[run(11, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fec0db6, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1fe00249, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1fe00249, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1fe00249, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(13, 2, 2), run(11, 1, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC2, source(Plain, 2, Some(I64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1fe00249, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16x2), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)), // 640 v_pk_add_i16
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | INLINE, 0x80000, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1fec0db6, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(32, 9, 0), run(59, 1, 9)], 0x0, VGPR | AGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 2, None, ON_BUS), &[run(41, 9, 0), run(60, 1, 9)], 0x0, VGPR | AGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(4) | ODD_RUN | UPPER, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 16, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(16) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(16) | ODD_RUN | UPPER, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(16) | ODD_RUN | UPPER, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(4) | ODD_RUN | UPPER, 0x1fe00000, (0, 0)),
slot(name::VDST, source(Plain, 32, None, 0), &[run(0, 8, 0)], 0x300, AGPR | width(32) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 32, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(32) | ODD_RUN | UPPER, 0x1fe00000, (0, 0)),
slot(name::SRC2, source(Plain, 32, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x200, AGPR | width(32) | ODD_RUN | UPPER, 0x1fe00000, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16Splat), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1fec0db6, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, Some(I32), 0), &[run(56, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::CPOL, modifier(Id::DLC, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 12, 0)], 0x0, 0b1, 0xffffffff, (0, 2047)),
slot(name::CPOL, modifier(Id::DLC, 0x0), &[run(12, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(0, 12, 0)], 0x0, 0b1, 0xffffffff, (-2048, 2047)),
slot(name::SADDR, source(Plain, 2, None, 0), &[run(48, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x1, (0, 0)),
slot(name::SADDR, source(Plain, 2, None, 0), &[run(48, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::DIM, modifier(Id::DIM, 0x0), &[run(3, 3, 0)], 0x0, 0b1, 0xff, (0, 7)),
slot(name::CPOL, modifier(Id::DLC, 0x0), &[run(7, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::A16, modifier(Id::A16, 0x0), &[run(62, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VADDR0, source(Plain, 1, None, 0), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR1, source(Plain, 1, None, 0), &[run(64, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR2, source(Plain, 1, None, 0), &[run(72, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, 1, None, 0), &[run(80, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)), // 672 image_gather4_b_cl
slot(name::VADDR4, source(Plain, 1, None, 0), &[run(88, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR5, source(Plain, 1, None, 0), &[run(96, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR6, source(Plain, 1, None, 0), &[run(104, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(40, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x80000000, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR7, source(Plain, 1, None, 0), &[run(112, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR8, source(Plain, 1, None, 0), &[run(120, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR9, source(Plain, 1, None, 0), &[run(128, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | width(11) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR10, source(Plain, 1, None, 0), &[run(136, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | width(11) | width(12) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR11, source(Plain, 1, None, 0), &[run(144, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | width(11) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | width(10) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1ff00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x1ff00009, (0, 0)),
slot(name::SBASE, source(Plain, 2, None, 0), &[run(0, 6, 1)], 0x0, SCALAR | TTMP | width(2), 0x9, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, None, 0), &[run(57, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140036, (0, 0)), // 704 s_atc_probe
slot(name::SDST, source(Plain, 1, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x100006, (0, 0)),
slot(name::CPOL, modifier(Id::DLC, 0x0), &[run(14, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SDATA, source(Plain, 1, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x100006, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x100001, (0, 0)),
slot(name::SDATA, source(Plain, 2, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x100001, (0, 0)),
slot(name::SDST, source(Plain, 4, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(4), 0x100000, (0, 0)),
slot(name::SDATA, source(Plain, 4, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(4), 0x100000, (0, 0)),
slot(name::SDST, source(Plain, 16, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(16), 0x100000, (0, 0)),
slot(name::SDST, source(Plain, 8, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | TTMP | width(8), 0x100000, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140036, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1e140036, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::SIMM16, Role::Number(Version), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (-32768, 65535)),
slot(name::SIMM16, Role::Number(Depctr), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (-32768, 65535)),
slot(name::SADDR, source(Plain, 1, None, 0), &[run(48, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140016, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(UNNAMED, source(Plain, 1, None, 0), &[], 0x6a, 0, 0x2, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(8, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140036, (0, 0)),
slot(name::SRC2, source(Plain, 1, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 8, 0), run(55, 1, 8), run(51, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1ff40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1ff40036, (0, 0)),
slot(name::DPP8, modifier(Id::DPP8, 0x0), &[run(40, 24, 0)], 0x0, 0b1, 0xffffffff, (-8388608, 16777215)),
slot(name::FI, modifier(Id::FI, 0x1), &[run(0, 1, 0), run(1, 1, 0)], 0x1, 0b1, 0x3, (0, 1)),
slot(name::DPP_CTRL, modifier(Id::QUAD_PERM, 0x0), &[run(40, 9, 0)], 0x0, 0b11001100001111, 0xffffffff, (0, 511)),
slot(name::FI, modifier(Id::FI, 0x0), &[run(50, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)), // 736 v_add_f16
slot(name::SRC0, source(Plain, 1, Some(F16), ON_BUS), &[run(32, 8, 0), run(52, 2, 11), run(55, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(9, 8, 0), run(60, 2, 11), run(63, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 8, 0), run(52, 2, 11), run(55, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(9, 8, 0), run(60, 2, 11), run(63, 1, 8)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1ff00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1ff00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1ff00009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1ff00009, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1ff40036, (0, 0)),
slot(name::SDST, source(OrVcc, 1, None, 0), &[run(40, 7, 0), run(47, 1, 9)], 0x200, SCALAR | TTMP | ONE_SCALAR, 0x140036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1ff40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), ON_BUS), &[run(32, 8, 0), run(55, 1, 8), run(51, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1ff40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(9, 8, 0), run(63, 1, 8), run(59, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | SEXT, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1ff00009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1ff00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x1ff00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1ff40036, (0, 0)), // 768 v_div_scale_f32
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1ff00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1ff00009, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x1ff00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x1ff00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 8, 0), run(55, 1, 8), run(51, 1, 13)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SEXT, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 2, 0)], 0x0, 0b1, 0xf, (0, 15)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16Splat), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1e100036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x1e100036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ff40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x1ffc0036, (0, 0)),
slot(name::VADDR0, source(Plain, 9, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(9) | ODD_RUN | UPPER, 0x0, (0, 0)), // 800 image_bvh64_intersect_ray
slot(UNNAMED, modifier(Id::A16, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::VADDR0, source(Plain, 12, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(12) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, 8, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(8) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, 11, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(11) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::DIM, modifier(Id::DIM, 0x0), &[run(3, 3, 0)], 0x0, 0b1, 0xc0, (6, 7)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(8, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::SRC2, source(Plain, 2, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | width(2), 0x1ff00009, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x1ff00009, (0, 0)),
slot(name::SDST, source(OrVcc, 2, None, 0), &[run(40, 7, 0), run(47, 1, 9)], 0x200, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, Some(I32), 0), &[run(56, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::CPOL, modifier(Id::SLC, 0x0), &[run(12, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::DLC, 0x0), &[run(13, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::DATA1, source(Plain, 4, None, 0), &[run(48, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(UNNAMED, modifier(Id::ROW_EN, 0x0), &[], 0x1, 0b1, 0x2, (1, 1)),
slot(name::CPOL, modifier(Id::SLC, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::DIM, modifier(Id::DIM, 0x0), &[run(2, 3, 0)], 0x0, 0b1, 0xff, (0, 7)),
slot(name::UNORM, modifier(Id::UNORM, 0x0), &[run(7, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::A16, modifier(Id::A16, 0x0), &[run(16, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::TFE, modifier(Id::TFE, 0x0), &[run(53, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::LWE, modifier(Id::LWE, 0x0), &[run(54, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VADDR0, source(Plain, 2, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR2, source(Plain, 3, None, 0), &[run(72, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, 3, None, 0), &[run(80, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, 3, None, 0), &[run(88, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SSAMP, source(Plain, 4, None, 0), &[run(58, 5, 2)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::D16, modifier(Id::D16, 0x0), &[run(17, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VADDR4, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::DIM, modifier(Id::DIM, 0x0), &[run(2, 3, 0)], 0x0, 0b1, 0xc0, (6, 7)),
slot(name::VADDR4, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | width(6) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)), // 832 image_sample_c_d_cl_g16
slot(name::VADDR4, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::WAITVDST, modifier(Id::WAIT_VDST, 0x0), &[run(16, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x11f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x11f00009, (0, 0)),
slot(name::SBASE, source(Plain, 2, None, 0), &[run(0, 6, 1)], 0x0, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::SIMM16, Role::Number(DelayAlu), &[run(0, 16, 0)], 0x0, 0, 0xffffffff, (-32768, 65535)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x10140036, (0, 0)),
slot(name::SRC0, Role::Number(Sendmsg), &[run(0, 8, 0)], 0x0, 0, 0xffffffff, (0, 255)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(16, 7, 0)], 0x0, 0, 0x100000, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(64, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::DPP8, modifier(Id::DPP8, 0x0), &[run(72, 24, 0)], 0x0, 0b1, 0xffffffff, (-8388608, 16777215)),
slot(name::FI, modifier(Id::FI, 0x1), &[run(32, 1, 0), run(33, 1, 0)], 0x1, 0b1, 0x3, (0, 1)),
slot(name::DPP_CTRL, modifier(Id::QUAD_PERM, 0x0), &[run(72, 9, 0)], 0x0, 0b11001100001111, 0xffffffff, (0, 511)),
slot(name::ROW_MASK, modifier(Id::ROW_MASK, 0xf), &[run(92, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::BANK_MASK, modifier(Id::BANK_MASK, 0xf), &[run(88, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::BOUND_CTRL, modifier(Id::BOUND_CTRL, 0x0), &[run(83, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::FI, modifier(Id::FI, 0x0), &[run(82, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x11f40036, (0, 0)),
slot(name::VDST, source(PackedHalf, 0, None, 0), &[run(17, 8, 0), run(24, 1, 10)], 0x100, VGPR | LOW | ODD_ONE | HIGH, 0x0, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(PackedHalf, 0, None, ON_BUS), &[run(9, 8, 0), run(16, 1, 10)], 0x100, VGPR | LOW | ODD_ONE | HIGH, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)), // 864 v_add_f16
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(9, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::VDST, source(Plain, 0, None, 0), &[run(0, 8, 0), run(14, 1, 10)], 0x100, VGPR | LOW | ODD_ONE | UPPER | HIGH, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, None, ON_BUS), &[run(32, 8, 0), run(39, 1, 10)], 0x100, VGPR | LOW | ODD_ONE | HIGH, 0x0, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, None, ON_BUS), &[run(32, 8, 0), run(52, 2, 11), run(39, 1, 10)], 0x100, VGPR | LOW | ODD_ONE | HIGH | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(PackedHalf, 0, None, ON_BUS), &[run(9, 8, 0), run(54, 2, 11), run(16, 1, 10)], 0x100, VGPR | LOW | ODD_ONE | HIGH | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 8, 0), run(52, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(9, 8, 0), run(54, 2, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(64, 8, 0), run(61, 1, 11), run(8, 1, 12)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 0, None, ON_BUS), &[run(64, 8, 0), run(11, 1, 10), run(61, 1, 11), run(8, 1, 12)], 0x100, VGPR | LOW | ODD_ONE | UPPER | HIGH | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x11f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x11f00009, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 0, None, ON_BUS), &[run(64, 8, 0), run(11, 1, 10)], 0x100, VGPR | LOW | ODD_ONE | UPPER | HIGH, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(50, 9, 0), run(13, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(I16), ON_BUS), &[run(50, 9, 0), run(13, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)), // 896 v_alignbit_b32
slot(name::SRC2, source(Plain, 1, Some(I16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x11f00009, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 1, 0), run(14, 1, 1)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x11f00009, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x11f40036, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x11f00009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x11f00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(50, 9, 0), run(13, 1, 10), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(F16), ON_BUS), &[run(50, 9, 0), run(13, 1, 10), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x11f00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x11f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x11f00009, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x11f00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)), // 928 v_dot2_bf16_bf16
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(Bf16), LITERAL | ON_BUS), &[run(50, 9, 0), run(13, 1, 10), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(13, 2, 2)], 0x0, 0b1, 0xfff1, (0, 15)),
slot(name::SRC2, source(Plain, 1, Some(Bf16), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(13, 2, 2)], 0x0, 0b1, 0x1111, (0, 15)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(Bf16), ON_BUS), &[run(50, 9, 0), run(13, 1, 10), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(Bf16), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::VDST_X, source(Plain, 1, None, 0), &[run(56, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)),
slot(name::VSRC1_X, source(Plain, 1, None, ON_BUS), &[run(9, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDST_Y, source(Plain, 1, None, 0), &[run(49, 7, 1), run(56, 1, 0)], 0x101, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)),
slot(name::VSRC1_Y, source(Plain, 1, None, ON_BUS), &[run(41, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11fc0036, (0, 0)), // 960 v_dual_dot2acc_f32_f16 v_dual_add_f32
slot(name::IMM_X, Role::Literal(F32), &[], 0x0, 0, 0x0, (0, 0)),
slot(name::IMM, Role::Literal(F32), &[], 0x0, 0, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG | ABS, 0x0, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(11, 2, 0), run(14, 1, 3)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC0, source(Plain, 0, None, ON_BUS), &[run(32, 8, 0), run(11, 1, 10), run(61, 1, 11)], 0x100, VGPR | LOW | ODD_ONE | UPPER | HIGH | NEG, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 0, None, ON_BUS), &[run(50, 8, 0), run(13, 1, 10), run(63, 1, 11)], 0x100, VGPR | LOW | ODD_ONE | UPPER | HIGH | NEG, 0x0, (0, 0)),
slot(name::WAITEXP, modifier(Id::WAIT_EXP, 0x0), &[run(8, 3, 0)], 0x0, 0b1, 0xff, (0, 7)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 1, None, ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE, 0x11f00009, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16Splat), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x10100036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x10100036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, None, ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 8, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(8) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 8, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(8) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 8, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(8) | ODD_RUN | UPPER, 0x0, (0, 0)), // 992 v_wmma_bf16_16x16x16_bf16
slot(name::SRC2, source(Plain, 8, Some(F64), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(8) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 2, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 4, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 4, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC2, source(Plain, 2, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | width(2), 0x11f00009, (0, 0)),
slot(name::SDST, source(Plain, 2, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2), 0x11f00009, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::VDATA, source(Plain, 1, None, 0), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR, source(Plain, 2, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)), // 1024 buffer_atomic_add_u32
slot(name::SRSRC, source(Plain, 4, None, 0), &[run(41, 7, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::SOFFSET, source(Plain, 1, None, 0), &[run(0, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140036, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(72, 24, 0)], 0x0, 0b1, 0xffffffff, (0, 8388607)),
slot(name::CPOL, modifier(Id::TH, 0x0), &[run(53, 2, 1)], 0x1, 0b1001, 0xa, (1, 3)),
slot(name::CPOL, modifier(Id::SCOPE, 0x0), &[run(50, 2, 0)], 0x0, 0b1, 0xf, (0, 3)),
slot(name::CPOL, modifier(Id::NV, 0x0), &[run(7, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::TH, 0x0), &[run(52, 3, 0)], 0x0, 0b1001, 0x5f, (0, 6)),
slot(name::VADDR, source(Plain, 1, None, 0), &[run(64, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 5, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(5) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::CPOL, modifier(Id::TH, 0x0), &[run(52, 3, 0)], 0x0, 0b11, 0x7f, (0, 6)),
slot(name::VDATA, source(Plain, 3, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(3) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::CPOL, modifier(Id::TH, 0x0), &[run(52, 3, 0)], 0x0, 0b101, 0xff, (0, 7)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(32, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SADDR, source(Plain, 2, None, 0), &[run(0, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x100009, (0, 0)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(72, 24, 0)], 0x0, 0b1, 0xffffffff, (-8388608, 8388607)),
slot(name::CPOL, modifier(Id::SCALE_OFFSET, 0x0), &[run(48, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::CPOL, modifier(Id::SCALE_OFFSET, 0x0), &[run(48, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SADDR, source(Plain, 2, None, 0), &[run(0, 7, 0)], 0x0, SCALAR | TTMP | width(2), 0x1, (0, 0)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(3) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 4, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::DATA0, source(Plain, 3, None, 0), &[run(40, 8, 0)], 0x100, VGPR | width(3) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 1, None, 0), &[run(55, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(3) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 3, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(3) | UPPER | PAST_END, 0x0, (0, 0)), // 1056 flat_store_b96
slot(name::VDST, source(Plain, 3, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 32, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(32) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 32, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(32) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | LITERAL_64 | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | LITERAL_64 | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | width(2) | INLINE, 0x71f00009, (0, 0)),
slot(name::SDATA, Role::Number(Integer), &[run(6, 5, 0)], 0x0, 0, 0xffffffff, (0, 31)),
slot(name::OFFSET, Role::Number(Integer), &[run(32, 24, 0)], 0x0, 0, 0xffffffff, (-8388608, 8388607)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(32, 24, 0)], 0x0, 0b1, 0xffffffff, (-8388608, 8388607)),
slot(name::OFFSET, Role::Number(Integer), &[run(32, 24, 0)], 0x0, 0, 0xffffffff, (0, 8388607)),
slot(name::OFFSET, modifier(Id::OFFSET, 0x0), &[run(32, 24, 0)], 0x0, 0b1, 0xffffffff, (0, 8388607)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(0, 8, 0)], 0x0, INLINE, 0x0, (0, 0)),
slot(UNNAMED, source(Plain, 1, None, 0), &[], 0x0, 0, 0x40000, (0, 0)),
slot(name::CPOL, modifier(Id::SCALE_OFFSET, 0x0), &[run(56, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::CPOL, modifier(Id::TH, 0x0), &[run(23, 2, 0)], 0x0, 0b11, 0xf, (0, 3)),
slot(name::CPOL, modifier(Id::SCOPE, 0x0), &[run(21, 2, 0)], 0x0, 0b1, 0xf, (0, 3)),
slot(name::CPOL, modifier(Id::NV, 0x0), &[run(20, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SDST, source(Plain, 3, None, 0), &[run(6, 7, 0)], 0x0, SCALAR | width(3), 0x100000, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(8, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SDST, source(Plain, 1, Some(I32), 0), &[run(16, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140036, (0, 0)),
slot(name::CPOL, modifier(Id::SCALE_OFFSET, 0x0), &[run(56, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 1, None, ON_BUS), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x70140036, (0, 0)),
slot(name::SADDR, source(Plain, 1, None, 0), &[run(0, 7, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x140016, (0, 0)),
slot(name::VADDR0, source(Plain, 4, None, 0), &[run(64, 8, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::VADDR1, source(Plain, 8, None, 0), &[run(72, 8, 0)], 0x0, SCALAR | TTMP | width(8), 0x0, (0, 0)),
slot(name::R128, modifier(Id::R128, 0x0), &[run(4, 1, 0)], 0x0, 0b1, 0x1, (0, 0)), // 1088 tensor_load_to_lds
slot(name::VADDR2, source(Plain, 4, None, 0), &[run(80, 8, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, 4, None, 0), &[run(88, 8, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, None, ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x71f40036, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | LITERAL_64 | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x71f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x71f00009, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | LITERAL_64 | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)), // 1120 v_add_nc_u64
slot(name::SRC1, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(50, 9, 0), run(13, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(I16), ON_BUS), &[run(50, 9, 0), run(13, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x71f40036, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(I16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, Some(Bf16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(Bf16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::OP_SEL, modifier(Id::OP_SEL, 0x0), &[run(14, 1, 1)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::BYTE_SEL, modifier(Id::BYTE_SEL, 0x0), &[run(12, 1, 0), run(11, 1, 1)], 0x0, 0b1, 0xf, (0, 3)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11), run(8, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(PackedHalf, 0, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0), run(7, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::VDST, source(Plain, 8, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(8) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 3, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(3) | UPPER | PAST_END, 0x0, (0, 0)), // 1152 v_cvt_scale_pk16_bf16_bf6
slot(name::SCALE_SEL, modifier(Id::SCALE_SEL, 0x0), &[run(11, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::VDST, source(Plain, 16, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(16) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 2, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(0, 8, 0)], 0x100, VGPR | width(3) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 8, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(8) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 16, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(16) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 4, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::BYTE_SEL, modifier(Id::BYTE_SEL, 0x0), &[run(13, 2, 0)], 0x0, 0b1, 0xf, (0, 3)),
slot(name::SRC2, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(50, 9, 0), run(13, 1, 10), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 0, Some(F16), ON_BUS), &[run(50, 9, 0), run(13, 1, 10), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG | ABS, 0x71f00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(32, 9, 0), run(61, 1, 11)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG, 0x71f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG, 0x71f00009, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F64), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE | NEG, 0x71f00009, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::VDST_X, source(Plain, 1, None, 0), &[run(64, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F32), ON_BUS), &[run(0, 9, 0), run(41, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::VSRC1_X, source(Plain, 1, None, ON_BUS), &[run(48, 8, 0), run(42, 1, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG, 0x0, (0, 0)),
slot(name::VDST_Y, source(Plain, 1, None, 0), &[run(88, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(F32), ON_BUS), &[run(32, 9, 0), run(44, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::VSRC1_Y, source(Plain, 1, None, ON_BUS), &[run(72, 8, 0), run(45, 1, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG, 0x0, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(I32), LITERAL | FOLDS | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)), // 1184 v_dual_add_f32 v_dual_add_nc_u32
slot(name::VSRC1_Y, source(Plain, 1, None, ON_BUS), &[run(72, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::BITOP3, modifier(Id::BITOP3, 0x0), &[run(80, 8, 0)], 0x0, 0b1, 0xffffffff, (0, 255)),
slot(name::SRC0_Y, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0), run(44, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::VSRC2_Y, source(Plain, 1, None, ON_BUS), &[run(80, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x71f40036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(32, 9, 0), run(44, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(F16x2), ON_BUS), &[run(32, 9, 0), run(44, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::VSRC2_Y, source(Plain, 1, None, ON_BUS), &[run(80, 8, 0), run(46, 1, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG, 0x0, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(F32), LITERAL | FOLDS | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::VDST_X, source(Plain, 2, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC0_X, source(Plain, 2, Some(F64), ON_BUS), &[run(0, 9, 0), run(41, 1, 11)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | SCALAR | TTMP | INLINE | NEG, 0x71f00009, (0, 0)),
slot(name::VSRC1_X, source(Plain, 2, None, ON_BUS), &[run(48, 8, 0), run(42, 1, 11)], 0x100, VGPR | width(2) | ODD_RUN | UPPER | NEG, 0x0, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(I32), ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::VSRC1_X, source(Plain, 1, None, ON_BUS), &[run(48, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(I32), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(I32), ON_BUS), &[run(0, 9, 0), run(41, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::VSRC2_X, source(Plain, 1, None, ON_BUS), &[run(56, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x71f40036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(Bf16x2), ON_BUS), &[run(0, 9, 0), run(41, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(Bf16x2), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F16x2), ON_BUS), &[run(0, 9, 0), run(41, 1, 11)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG, 0x71fc0036, (0, 0)),
slot(name::SRC0_X, source(Plain, 1, Some(F16x2), LITERAL | FOLDS | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::VSRC2_X, source(Plain, 1, None, ON_BUS), &[run(56, 8, 0), run(43, 1, 11)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER | NEG, 0x0, (0, 0)),
slot(name::VSRC2_X, source(Plain, 2, None, ON_BUS), &[run(56, 8, 0), run(43, 1, 11)], 0x100, VGPR | width(2) | UPPER | NEG, 0x0, (0, 0)),
slot(name::SRC0_Y, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16), LITERAL | ON_BUS), &[run(41, 9, 0), run(62, 1, 11), run(9, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(Bf16), LITERAL | ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(Bf16), ON_BUS), &[run(50, 9, 0), run(63, 1, 11), run(10, 1, 12)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE | NEG | ABS, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F32), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F64), LITERAL_64 | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)), // 1216 v_fmaak_f64
slot(name::IMM, Role::Literal(F64), &[], 0x0, 0, 0x0, (-1, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 0, Some(F16), ON_BUS), &[run(41, 9, 0), run(12, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I64), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC2, source(Plain, 4, None, ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(I32x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(F32x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(F32x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(I16x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(Bf16x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 1, Some(F16x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F32x2), LITERAL | ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16Splat), LITERAL | ON_BUS), &[run(0, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(17, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x70100036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x70100036, (0, 0)),
slot(name::SRC1, source(Plain, 1, Some(I32), ON_BUS), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x70140006, (0, 0)),
slot(name::SRC1, source(Plain, 8, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(8) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 1, None, ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::INDEX_KEY_16BIT, modifier(Id::INDEX_KEY, 0x0), &[run(11, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::NEG_LO, modifier(Id::NEG_LO, 0x0), &[run(61, 2, 0)], 0x0, 0b1, 0xf0f, (0, 15)), // 1248 v_swmmac_bf16_16x16x32_bf16
slot(name::NEG_HI, modifier(Id::NEG_HI, 0x0), &[run(8, 2, 0)], 0x0, 0b1, 0xf0f, (0, 15)),
slot(name::SRC1, source(Plain, 16, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(16) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::MATRIX_A_REUSE, modifier(Id::MATRIX_A_REUSE, 0x0), &[run(13, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::MATRIX_B_REUSE, modifier(Id::MATRIX_B_REUSE, 0x0), &[run(14, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC2, source(Plain, 2, None, ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::INDEX_KEY_32BIT, modifier(Id::INDEX_KEY, 0x0), &[run(11, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC1, source(Plain, 4, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(4) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 2, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(Bf16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | UPPER | PAST_END | INLINE, 0x71f00000, (0, 0)),
slot(name::SRC2, source(Plain, 8, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(8) | UPPER | PAST_END | INLINE, 0x71f00000, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(F16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | UPPER | PAST_END | INLINE, 0x71f00000, (0, 0)),
slot(name::NEG_LO, modifier(Id::NEG_LO, 0x0), &[run(63, 1, 2)], 0x0, 0b1, 0x1111, (0, 15)),
slot(name::NEG_HI, modifier(Id::NEG_HI, 0x0), &[run(10, 1, 2)], 0x0, 0b1, 0x1111, (0, 15)),
slot(name::MATRIX_A_FMT, modifier(Id::MATRIX_A_FMT, 0x0), &[run(11, 3, 0)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::MATRIX_B_FMT, modifier(Id::MATRIX_B_FMT, 0x0), &[run(59, 2, 0), run(14, 1, 2)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::SRC1, source(Plain, 12, None, ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(12) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::MATRIX_B_FMT, modifier(Id::MATRIX_B_FMT, 0x0), &[run(59, 2, 0), run(14, 1, 2)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::MATRIX_B_FMT, modifier(Id::MATRIX_B_FMT, 0x0), &[run(59, 2, 0), run(14, 1, 2)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 12, None, ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(12) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::MATRIX_A_FMT, modifier(Id::MATRIX_A_FMT, 0x0), &[run(11, 3, 0)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::MATRIX_A_FMT, modifier(Id::MATRIX_A_FMT, 0x0), &[run(11, 3, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::NEG_HI, modifier(Id::NEG_HI, 0x0), &[run(10, 1, 2)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::SRC2, source(Plain, 16, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(16) | UPPER | PAST_END | INLINE, 0x71f00000, (0, 0)),
slot(name::SRC2, source(Plain, 8, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(8) | UPPER | PAST_END | INLINE, 0x71f00000, (0, 0)),
slot(name::SRC0, source(Plain, 2, Some(I64), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SRC1, source(Plain, 2, Some(I64), ON_BUS), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::MATRIX_A_SCALE, modifier(Id::MATRIX_A_SCALE, 0x0), &[run(11, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::MATRIX_B_SCALE, modifier(Id::MATRIX_B_SCALE, 0x0), &[run(59, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::MATRIX_A_SCALE_FMT, modifier(Id::MATRIX_A_SCALE_FMT, 0x0), &[run(61, 2, 0)], 0x0, 0b1, 0x7, (0, 2)),
slot(name::MATRIX_B_SCALE_FMT, modifier(Id::MATRIX_B_SCALE_FMT, 0x0), &[run(8, 2, 0)], 0x0, 0b1, 0x7, (0, 2)),
slot(name::SRC0, source(Plain, 1, Some(I32), ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::VDST, source(Plain, 8, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(8) | UPPER | PAST_END, 0x0, (0, 0)), // 1280 v_wmma_scale16_f32_16x16x128_f8f6f4
slot(name::SRC0, source(Plain, 8, None, ON_BUS), &[run(96, 9, 0)], 0x0, VGPR | width(8) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC1, source(Plain, 8, None, ON_BUS), &[run(105, 9, 0)], 0x0, VGPR | width(8) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 8, Some(F32), ON_BUS), &[run(114, 9, 0)], 0x0, VGPR | width(8) | UPPER | PAST_END | INLINE, 0x71f00000, (0, 0)),
slot(name::SCALE_SRC0, source(Plain, 2, Some(I64), 0), &[run(32, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::SCALE_SRC1, source(Plain, 2, Some(I64), 0), &[run(41, 9, 0)], 0x0, VGPR | width(2) | UPPER | SCALAR | TTMP | INLINE, 0x71f00009, (0, 0)),
slot(name::MATRIX_A_FMT, modifier(Id::MATRIX_A_FMT, 0x0), &[run(75, 3, 0)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::MATRIX_B_FMT, modifier(Id::MATRIX_B_FMT, 0x0), &[run(123, 2, 0), run(78, 1, 2)], 0x0, 0b1, 0x10, (4, 4)),
slot(name::NEG_LO, modifier(Id::NEG_LO, 0x0), &[run(127, 1, 2)], 0x0, 0b1, 0x1111, (0, 15)),
slot(name::NEG_HI, modifier(Id::NEG_HI, 0x0), &[run(74, 1, 2)], 0x0, 0b1, 0x1111, (0, 15)),
slot(name::SRC1, source(Plain, 12, None, ON_BUS), &[run(105, 9, 0)], 0x0, VGPR | width(12) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::MATRIX_B_FMT, modifier(Id::MATRIX_B_FMT, 0x0), &[run(123, 2, 0), run(78, 1, 2)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::SRC1, source(Plain, 16, None, ON_BUS), &[run(105, 9, 0)], 0x0, VGPR | width(16) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::MATRIX_B_FMT, modifier(Id::MATRIX_B_FMT, 0x0), &[run(123, 2, 0), run(78, 1, 2)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::SRC0, source(Plain, 12, None, ON_BUS), &[run(96, 9, 0)], 0x0, VGPR | width(12) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::MATRIX_A_FMT, modifier(Id::MATRIX_A_FMT, 0x0), &[run(75, 3, 0)], 0x0, 0b1, 0xc, (2, 3)),
slot(name::SRC0, source(Plain, 16, None, ON_BUS), &[run(96, 9, 0)], 0x0, VGPR | width(16) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::MATRIX_A_FMT, modifier(Id::MATRIX_A_FMT, 0x0), &[run(75, 3, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDST, source(Plain, 16, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(16) | UPPER | PAST_END, 0x0, (0, 0)),
slot(name::SRC2, source(Plain, 16, Some(I32), ON_BUS), &[run(114, 9, 0)], 0x0, VGPR | width(16) | UPPER | PAST_END | INLINE, 0x71f00000, (0, 0)),
slot(name::SCALE_SRC0, source(Plain, 1, Some(I32), 0), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SCALE_SRC1, source(Plain, 1, Some(I32), 0), &[run(41, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71fc0036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(I32), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR | INLINE, 0x71f40036, (0, 0)),
slot(name::VADDR, source(Plain, 2, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::CPOL, modifier(Id::NV, 0x0), &[run(7, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 5, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(5) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 3, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, 2, None, 0), &[run(64, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR1, source(Plain, 1, None, 0), &[run(72, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR2, source(Plain, 3, None, 0), &[run(80, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, 3, None, 0), &[run(88, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)), // 1312 image_bvh64_intersect_ray
slot(name::RSRC, source(Plain, 4, None, 0), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, 3, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 10, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(10) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR1, source(Plain, 2, None, 0), &[run(72, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, 1, None, 0), &[run(56, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR4, source(Plain, 2, None, 0), &[run(56, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VADDR0, source(Plain, 1, None, 0), &[run(64, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::DATA1, source(Plain, 8, None, 0), &[run(48, 8, 0)], 0x100, VGPR | width(8) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::WAITVDST, modifier(Id::WAIT_VA_VDST, 0x0), &[run(16, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::WAITVSRC, modifier(Id::WAIT_VM_VSRC, 0x0), &[run(23, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VDST, source(Plain, 2, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 2, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(2) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 4, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 4, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(4) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 3, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 3, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(3) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDST, source(Plain, 32, None, 0), &[run(32, 8, 0)], 0x100, VGPR | width(32) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, 32, None, 0), &[run(55, 8, 0)], 0x100, VGPR | width(32) | ODD_RUN | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::RSRC, source(Plain, 8, None, 0), &[run(41, 9, 0)], 0x0, SCALAR | TTMP | width(8), 0x0, (0, 0)),
slot(name::DMASK, modifier(Id::DMASK, 0x0), &[run(22, 4, 0)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::DIM, modifier(Id::DIM, 0x0), &[run(0, 3, 0)], 0x0, 0b1, 0xff, (0, 7)),
slot(name::R128, modifier(Id::R128, 0x0), &[run(4, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::A16, modifier(Id::A16, 0x0), &[run(6, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::TFE, modifier(Id::TFE, 0x0), &[run(55, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VADDR2, source(Plain, 1, None, 0), &[run(80, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, 1, None, 0), &[run(88, 8, 0)], 0x100, VGPR | ONE_VECTOR | ODD_ONE | UPPER, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | width(2) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::SAMP, source(Plain, 4, None, 0), &[run(55, 9, 0)], 0x0, SCALAR | TTMP | width(4), 0x0, (0, 0)),
slot(name::UNORM, modifier(Id::UNORM, 0x0), &[run(13, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::TFE, modifier(Id::TFE, 0x0), &[run(3, 1, 0)], 0x0, 0b1, 0x3, (0, 1)), // 1344 image_gather4
slot(name::LWE, modifier(Id::LWE, 0x0), &[run(40, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::D16, modifier(Id::D16, 0x0), &[run(5, 1, 0)], 0x0, 0b1, 0x3, (0, 1)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::DIM, modifier(Id::DIM, 0x0), &[run(0, 3, 0)], 0x0, 0b1, 0xc0, (6, 7)),
slot(name::VDATA, source(Plain, ANY_WIDTH, None, 0), &[run(32, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x80000000, (0, 0)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | width(6) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | width(6) | width(7) | width(8) | width(9) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::VADDR3, source(Plain, ANY_WIDTH, None, 0), &[run(88, 8, 0)], 0x100, VGPR | UPPER | ONE_VECTOR | width(2) | width(3) | width(4) | width(5) | ODD_ONE | ODD_RUN, 0x0, (0, 0)),
slot(name::CPOL, modifier(Id::NV, 0x0), &[run(20, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::FORMAT, modifier(Id::FORMAT, 0x1), &[run(55, 7, 0)], 0x0, 0b1, 0xffffffff, (0, 127)),
slot(name::SRC0, source(Plain, 0, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0), run(11, 1, 10)], 0x0, VGPR | LOW | ODD_ONE | UPPER | HIGH | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::SRC0, source(Plain, 1, Some(F16), LITERAL | ON_BUS), &[run(32, 9, 0)], 0x0, VGPR | ONE_VECTOR | ODD_ONE | UPPER | SCALAR | TTMP | ONE_SCALAR | INLINE, 0x11f40036, (0, 0)),
slot(name::CLAMP, modifier(Id::CLAMP, 0x0), &[run(15, 1, 0)], 0x0, 0b1, 0x1, (0, 0)),
slot(name::NEG_LO, modifier(Id::NEG_LO, 0x0), &[run(63, 1, 2)], 0x0, 0b1, 0xffff, (0, 15)),
slot(name::VDST, source(Plain, 1, None, 0), &[run(0, 8, 0)], 0x0, SCALAR | TTMP | ONE_SCALAR, 0x10140006, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(Bf16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(F16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::SRC2, source(Plain, 8, Some(F32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(8) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::SRC2, source(Plain, 8, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(8) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::INDEX_KEY_8BIT, modifier(Id::INDEX_KEY, 0x0), &[run(11, 2, 0)], 0x0, 0b1, 0xf, (0, 3)),
slot(name::SRC2, source(Plain, 2, Some(Bf16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::SRC2, source(Plain, 2, Some(F16), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(2) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
slot(name::SRC2, source(Plain, 4, Some(I32), ON_BUS), &[run(50, 9, 0)], 0x0, VGPR | width(4) | ODD_RUN | UPPER | INLINE, 0x11f00000, (0, 0)),
];

/// What many layouts share.
pub(crate) static SHAPES: [Shape; 4697] = [
shape(8, [0x0, 0x0, 0x0], (0, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0), // 0 buffer_atomic_add
shape(8, [0x0, 0x0, 0x0], (8, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (25, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (34, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (42, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (50, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (58, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (66, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (73, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (80, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (88, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (96, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (105, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (114, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (122, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (130, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (138, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (146, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (153, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (160, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (168, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (176, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (185, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (194, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (202, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (210, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (218, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (226, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (233, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (240, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (248, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (257, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0), // 32 buffer_load_dword
shape(8, [0x0, 0x0, 0x0], (265, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (273, 3, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (282, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (290, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (298, 3, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (305, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (313, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (320, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (329, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (339, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (348, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (357, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (365, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (373, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (382, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (390, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (398, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (405, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (414, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (424, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (433, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (442, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (450, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (458, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (467, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (475, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (483, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (490, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (499, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (509, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (518, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (527, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0), // 64 buffer_load_dwordx3
shape(8, [0x0, 0x0, 0x0], (535, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (543, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (552, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (560, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (568, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (575, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (584, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (594, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (603, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (612, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (620, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (625, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (630, 1, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (633, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (637, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (641, 1, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (644, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (649, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (654, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (660, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (666, 1, 2), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (669, 0, 2), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (671, 2, 2), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (675, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (680, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (685, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (689, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (693, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (697, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (703, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (709, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 96 ds_wrxchg2_rtn_b32
shape(8, [0x0, 0x0, 0x0], (716, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (723, 5, 3), 0b1, 0b11, 0, 0b0, NO_BUS, COMPRESSES | NOTATED),
shape(8, [0x0, 0x0, 0x0], (731, 5, 2), 0b0, 0b11, 0, 0b0, NO_BUS, COMPRESSES | NOTATED),
shape(8, [0x0, 0x0, 0x0], (738, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (749, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (760, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (773, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (786, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (799, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (812, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (825, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (838, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (851, 4, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (863, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (874, 3, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (886, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (899, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (912, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (925, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (938, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (951, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (964, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (977, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (990, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (1003, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (1016, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (1029, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (1042, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(4, [0x0, 0x0, 0x0], (1055, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1057, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1060, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1062, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 128 s_and_b64
shape(4, [0x0, 0x0, 0x0], (1065, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1067, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1070, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1072, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1075, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1077, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1079, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1081, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED | BRANCHES),
shape(4, [0x0, 0x0, 0x0], (1082, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1085, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1087, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1090, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1093, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1095, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1098, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1101, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1103, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1106, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1109, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1111, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1114, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1117, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1119, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1122, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1124, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED | BRANCHES),
shape(4, [0x0, 0x0, 0x0], (1126, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1127, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1129, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1130, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1131, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1132, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED), // 160 s_getreg_b32
shape(4, [0x0, 0x0, 0x0], (1134, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1137, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1139, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1142, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1145, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1147, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1150, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1153, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1155, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1158, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1161, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1163, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1166, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1169, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1171, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1174, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1175, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1177, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1179, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1181, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1183, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (1184, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (1185, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (1187, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (1189, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (1190, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1199, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1209, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1218, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1227, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1235, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1244, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0), // 192 tbuffer_load_format_xy
shape(8, [0x0, 0x0, 0x0], (1254, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1263, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1272, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1280, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1289, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1299, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1308, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1317, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1325, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1334, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1344, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1353, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1362, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1370, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1374, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1377, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1382, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1387, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1391, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (1396, 5, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1401, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1405, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1408, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1411, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1414, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1417, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1420, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1422, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1424, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1426, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 224 v_clrexcp
shape(4, [0x0, 0x0, 0x0], (1430, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1433, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1435, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1438, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1441, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1443, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1446, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1450, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1453, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1455, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1459, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1462, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1464, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1467, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1470, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1472, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1475, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (1374, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (1479, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1483, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1489, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1491, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1495, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1497, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1501, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1505, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1507, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1511, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1513, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1517, 2, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1520, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1524, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 256 v_cvt_i32_f64
shape(8, [0x0, 0x0, 0x0], (1528, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1533, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1537, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1541, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1483, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (1541, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (1547, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1553, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1559, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1561, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1565, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (1568, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (1571, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1576, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1581, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1586, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1590, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1420, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (1422, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(4, [0x0, 0x0, 0x0], (1594, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (1596, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (1598, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1603, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1607, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1609, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1612, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (1617, 5, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1622, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1626, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (1629, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1634, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1638, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), LANE_BY_M0), // 288 v_writelane_b32
shape(8, [0x0, 0x0, 0x0], (1641, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1649, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1657, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1666, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1675, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1683, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1691, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1699, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1707, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1714, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1721, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1729, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1737, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1746, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1755, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1763, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1771, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1779, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1787, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1794, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1801, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1809, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1817, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1826, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1835, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1843, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1851, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1859, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1867, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1874, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1881, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1889, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0), // 320 buffer_load_dword
shape(8, [0x0, 0x0, 0x0], (1898, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1906, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1914, 3, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1923, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1931, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1939, 3, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1946, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (1954, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (1961, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (1970, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (1980, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (1989, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (1998, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2006, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2014, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2023, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2031, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2039, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2046, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2055, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2065, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2074, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2083, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2091, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2099, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2108, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2116, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2124, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2131, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2140, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2150, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2159, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0), // 352 buffer_load_dwordx3
shape(8, [0x800000, 0x0, 0x0], (2168, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2176, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2184, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2193, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2201, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2209, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2216, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2225, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2235, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2244, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (2253, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2261, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2265, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2269, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2273, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2277, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2283, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2288, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2294, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2299, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2305, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2311, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2316, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2321, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2326, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2331, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2336, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2341, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2346, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2351, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2356, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2358, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 384 s_absdiff_i32
shape(4, [0x0, 0x0, 0x0], (2361, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2363, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2366, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2368, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2371, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2373, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2376, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2378, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2380, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2382, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2385, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2387, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2390, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2393, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2396, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2399, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2402, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2404, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2407, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2410, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2413, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2416, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2419, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2422, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2424, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED | BRANCHES),
shape(4, [0x0, 0x0, 0x0], (2426, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2427, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2429, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2430, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (2432, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2435, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2437, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 416 s_load_dword
shape(4, [0x0, 0x0, 0x0], (2440, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2443, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2446, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2448, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2451, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2454, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2457, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2459, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2462, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2465, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2468, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2470, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2473, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2476, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2479, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2481, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2484, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2487, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2488, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2490, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2492, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2494, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2496, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (2497, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (2499, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2508, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2518, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2527, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2536, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2544, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2553, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2563, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 448 tbuffer_load_format_xy
shape(8, [0x0, 0x0, 0x0], (2572, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2581, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2589, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2598, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2608, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2617, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2626, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2634, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2643, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2653, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2662, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2671, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2679, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2683, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2686, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2691, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2696, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2700, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (2705, 5, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2710, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2714, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2717, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2720, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2723, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2726, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2729, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2731, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2733, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2735, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2739, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2741, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2745, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0), // 480 v_cmp_class_f32
shape(4, [0x0, 0x0, 0x0], (2748, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2750, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2753, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2756, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2758, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2761, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2765, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2768, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2770, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2774, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2777, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2779, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2782, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2785, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2787, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2790, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (2683, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (2794, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2798, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2804, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2806, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2810, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2812, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2816, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2820, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2822, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2826, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2828, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2832, 2, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2835, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2839, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2843, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 512 v_cvt_pk_u8_f32
shape(8, [0x0, 0x0, 0x0], (2848, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2852, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2856, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2798, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (2856, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (2862, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2868, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2874, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2879, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2884, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2889, 5, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2894, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2898, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2729, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (2731, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (2902, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2907, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2912, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2916, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2918, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2921, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (2926, 5, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2931, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2935, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (2938, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2943, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (2947, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), LANE_BY_M0),
shape(8, [0x0, 0x0, 0x0], (2950, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2959, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2968, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2976, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (2984, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0), // 544 buffer_atomic_add
shape(8, [0x0, 0x0, 0x0], (2992, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3000, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3007, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3014, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3023, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3032, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3040, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3048, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3056, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3064, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3071, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3078, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3087, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3096, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3104, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3112, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3120, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3128, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3135, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3142, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3151, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3159, 3, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3168, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3176, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3184, 3, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3191, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3199, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3206, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3216, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3225, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3234, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3242, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0), // 576 buffer_load_dwordx2
shape(8, [0x0, 0x0, 0x0], (3251, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3259, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3267, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3274, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3284, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3293, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3302, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3310, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3319, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3327, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3335, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3342, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3352, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3361, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3370, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3378, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3387, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3395, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3403, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3410, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3420, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3429, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (3438, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3446, 2, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3452, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3456, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3461, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3466, 1, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3469, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3473, 1, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3476, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3480, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 608 ds_cmpst_b32
shape(8, [0x0, 0x0, 0x0], (3485, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3490, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3496, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3502, 1, 2), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3505, 2, 2), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3509, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3514, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3519, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3523, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3527, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3531, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3535, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3539, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3545, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3551, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3555, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3559, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3566, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3573, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3578, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3583, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3588, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3593, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3598, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3603, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3608, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3613, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3618, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3623, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3628, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (3641, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (3654, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER), // 640 image_gather4_b_cl
shape(8, [0x0, 0x0, 0x0], (3667, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (3680, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (3693, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (3706, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (3719, 3, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3731, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3744, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3757, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3770, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3783, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3796, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3809, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3822, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3835, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3848, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3861, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3874, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (3887, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(4, [0x0, 0x0, 0x0], (3900, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3902, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3905, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3907, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3910, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3912, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3915, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3918, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3920, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3923, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3926, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3928, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3931, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3933, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 672 s_bfm_b64
shape(4, [0x0, 0x0, 0x0], (3936, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3938, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (3940, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3942, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3946, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3949, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3953, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3957, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3960, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3964, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3968, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3971, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3975, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3979, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3982, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3986, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3990, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3993, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (3997, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4001, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4004, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4008, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4012, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4015, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4019, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4023, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4026, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4030, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4032, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED | BRANCHES),
shape(4, [0x0, 0x0, 0x0], (4034, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4035, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4037, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 704 s_cmpk_eq_u32
shape(4, [0x0, 0x0, 0x0], (4039, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4040, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (4042, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4046, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4049, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4053, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4057, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4060, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4064, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4068, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4071, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4075, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4079, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4082, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4086, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4090, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4093, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4097, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4098, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4100, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4102, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4104, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4106, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4107, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4108, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (4109, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (4111, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (4113, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4117, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4120, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4124, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4128, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 736 s_store_dwordx2
shape(8, [0x0, 0x0, 0x0], (4131, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4135, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4139, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4142, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4146, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4156, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4165, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4174, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4182, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4192, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4201, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4210, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4218, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4228, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4237, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4246, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4254, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4264, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4273, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4282, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4290, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4293, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4298, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4306, 3, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4313, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4316, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4321, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4329, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4334, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4337, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4341, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4349, 3, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0), // 768 v_add_u16
shape(4, [0x0, 0x0, 0x0], (4356, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4360, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4365, 4, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4374, 4, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4382, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (4387, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4393, 5, 5), 0b0, 0b1001, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0xff000000, 0x0, 0x0], (4403, 5, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4412, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4416, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4419, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4422, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4430, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4433, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4436, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4439, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4442, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4445, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4447, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (4449, 2, 4), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4455, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4461, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4463, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (4467, 2, 4), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4473, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4479, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4481, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (4485, 2, 4), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4491, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4493, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4497, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4500, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0), // 800 v_cmp_class_f16
shape(8, [0x0, 0x0, 0x0], (4502, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (4505, 3, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4511, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4514, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4516, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (4519, 3, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4525, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4528, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4530, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4533, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (4537, 3, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4543, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (4547, 3, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4553, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4556, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4558, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4562, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4565, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4567, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (4570, 3, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4576, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4579, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4581, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (4584, 3, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4590, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4593, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4595, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4598, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (4313, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (4602, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4606, 4, 5), 0b0, 0b1001, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0xff000000, 0x0, 0x0], (4615, 4, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0), // 832 v_cndmask_b32
shape(8, [0x0, 0x0, 0x0], (4623, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4629, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4631, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (4635, 2, 4), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4641, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4643, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4647, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4651, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4653, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4657, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4663, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4665, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4669, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4675, 2, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4678, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4683, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4687, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4691, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4697, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4623, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (4697, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (4703, 5, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4710, 5, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4717, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4722, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4727, 3, 3), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4733, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4740, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4746, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4751, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4759, 3, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4766, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 864 v_ldexp_f32
shape(8, [0x0, 0x0, 0x0], (4771, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4776, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (4784, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4792, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4797, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4802, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4808, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4812, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4816, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4820, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4824, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4445, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (4447, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (4827, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4832, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4837, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (4841, 0, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (4845, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4847, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4850, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (4855, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4861, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4864, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4869, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4872, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4877, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (4881, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4885, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (4890, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), LANE_BY_M0),
shape(8, [0x0, 0x0, 0x0], (4893, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4903, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0), // 896 buffer_atomic_add
shape(8, [0x0, 0x0, 0x0], (4913, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4922, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4931, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4940, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4949, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4957, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4965, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4974, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4983, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4991, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (4999, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5007, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5015, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5022, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5029, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5038, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5047, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5055, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5063, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5071, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5079, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5086, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5093, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5103, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5113, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5122, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5131, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5140, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5149, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5157, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5165, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5175, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0), // 928 buffer_atomic_cmpswap_x2
shape(8, [0x0, 0x0, 0x0], (5185, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5194, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5203, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5212, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5221, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5229, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5237, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5247, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5256, 3, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5266, 3, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5275, 3, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5284, 3, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5292, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5301, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5309, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5319, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5328, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5337, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5345, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5355, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5364, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5373, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5381, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5391, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5400, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5409, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5417, 2, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5424, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5427, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5430, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5434, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5438, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 960 ds_add_rtn_f64
shape(8, [0x0, 0x0, 0x0], (5442, 1, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5444, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5448, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5452, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5456, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5460, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5465, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5470, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5475, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5480, 1, 2), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5483, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5487, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5491, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5494, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5497, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5500, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5503, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5506, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5511, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5516, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5521, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5526, 1, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5528, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5531, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5534, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5540, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5546, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5552, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5558, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5565, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5572, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5578, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 992 flat_atomic_add_f64
shape(8, [0x0, 0x0, 0x0], (5584, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5590, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5595, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5602, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5609, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5615, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5622, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5629, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5636, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5643, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5649, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5655, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5661, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5667, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5673, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5679, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5685, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5691, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (5697, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5705, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5713, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5721, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5729, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5736, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (5743, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5750, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5757, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5764, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5771, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5777, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (5783, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5790, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 1024 global_atomic_add_f64
shape(8, [0x800000, 0x0, 0x0], (5797, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5804, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5811, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5817, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (5823, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5831, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5839, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5847, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5855, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5862, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (5869, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5877, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5885, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5893, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (5901, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5909, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (5917, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5925, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5933, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5940, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5947, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5954, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5961, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5968, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5975, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5982, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (5989, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (5996, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6003, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6010, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6017, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6024, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1056 global_store_byte
shape(8, [0x0, 0x0, 0x0], (6031, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6038, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6045, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6052, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6059, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6066, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6073, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (6084, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (6095, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (6106, 3, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (6118, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(4, [0x0, 0x0, 0x0], (6131, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6133, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6136, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6138, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6141, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6143, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6146, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6149, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6151, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6155, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6158, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6161, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6165, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6168, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6172, 2, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6175, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6178, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6180, 3, 2), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6185, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6189, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6193, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1088 s_atomic_add
shape(8, [0x0, 0x0, 0x0], (6196, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6200, 2, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6203, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6206, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6208, 3, 2), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6213, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6217, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6221, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6224, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6228, 2, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6231, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6234, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6236, 3, 2), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6241, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6245, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6249, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6252, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6254, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6257, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6259, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6261, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6263, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6267, 2, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6270, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6273, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6275, 3, 2), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6280, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6284, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6288, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6291, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6295, 2, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6298, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1120 s_buffer_atomic_add_x2
shape(8, [0x0, 0x0, 0x0], (6301, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6303, 3, 2), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6308, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6312, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6316, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6319, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6323, 2, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6326, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6329, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6331, 3, 2), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6336, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6340, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6344, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6347, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6351, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6354, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6359, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6363, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6367, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6370, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6375, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6379, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6383, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6386, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6391, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6395, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6399, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6404, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6408, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6412, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6417, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6421, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1152 s_buffer_store_dword
shape(8, [0x0, 0x0, 0x0], (6425, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6428, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6433, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6437, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6441, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6444, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6449, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6453, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6457, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6462, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6466, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED | BRANCHES),
shape(4, [0x0, 0x0, 0x0], (6468, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6470, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6471, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6473, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6475, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6477, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6478, 2, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6481, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6483, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6484, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (6486, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6490, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6493, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6498, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6502, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6506, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6509, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6514, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6518, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6522, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6525, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0), // 1184 s_load_dwordx2
shape(8, [0x0, 0x0, 0x0], (6530, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6534, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6538, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6541, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6546, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6550, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6554, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6557, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6562, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6566, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6567, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6569, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6571, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6573, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6575, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6576, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6580, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6583, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6588, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6592, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6596, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6599, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6604, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6608, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6612, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6615, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6620, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6624, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6625, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (6627, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (6629, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6636, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1216 scratch_load_dword
shape(8, [0x0, 0x0, 0x0], (6643, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6650, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6657, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6664, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6671, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6678, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6685, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6692, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6699, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6706, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6713, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6720, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6727, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6734, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6741, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (6748, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6755, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6766, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6776, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6786, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6795, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6806, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6816, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6826, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6835, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6846, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6856, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6866, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6875, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6886, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6896, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (6906, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1248 tbuffer_load_format_xyzw
shape(4, [0x0, 0x0, 0x0], (6915, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (6917, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (6919, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (6921, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (6925, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (6929, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (6932, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (6937, 4, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (6946, 4, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6954, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (6957, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (6962, 3, 6), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (6971, 3, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (6978, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (6981, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (6986, 3, 6), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (6995, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7000, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7005, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7009, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7012, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (7016, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7024, 3, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x6061600, 0x0, 0x0], (7031, 3, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7039, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (7044, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (7050, 5, 5), 0b0, 0b1001, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0xff000000, 0x0, 0x0], (7060, 5, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7069, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7075, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7078, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7081, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1280 v_ashrrev_i64
shape(4, [0x0, 0x0, 0x0], (7084, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7086, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (7088, 2, 4), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7094, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (7100, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7102, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (7106, 2, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7113, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (7119, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7121, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (7125, 2, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7132, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7134, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7138, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (7144, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7147, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7149, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (7152, 3, 2), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7157, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7160, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7162, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (7165, 3, 2), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7170, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7173, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7175, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7178, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (7182, 3, 2), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7187, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (7191, 3, 2), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7196, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7199, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7201, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1312 v_cmp_eq_f64
shape(4, [0x0, 0x0, 0x0], (7205, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7208, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7210, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (7213, 3, 2), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7218, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7221, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7223, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (7226, 3, 2), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7231, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7234, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7236, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7239, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (6978, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (7243, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (7247, 4, 5), 0b0, 0b1001, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0xff000000, 0x0, 0x0], (7256, 4, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7264, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7270, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7272, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (7276, 2, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7283, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7285, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7289, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7295, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (7299, 2, 5), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7306, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7308, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7312, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (7318, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7320, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7324, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7330, 2, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1344 v_cvt_flr_i32_f32
shape(8, [0x61600, 0x0, 0x0], (7333, 2, 4), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x61600, 0x0, 0x0], (7339, 2, 4), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7345, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7350, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7354, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7359, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7363, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7370, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7376, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7264, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (7370, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (7382, 5, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7389, 5, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7396, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7405, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7414, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7417, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7422, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7429, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7436, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7439, 3, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7446, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (7451, 3, 6), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7460, 3, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7467, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7472, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7477, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7483, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7489, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7494, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7500, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7505, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0), // 1376 v_madak_f16
shape(4, [0x0, 0x0, 0x0], (7509, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7513, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7517, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7521, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7528, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7535, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7542, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7549, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7556, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7563, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7570, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7577, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7584, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7591, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7598, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7605, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7612, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7619, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7626, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7633, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7640, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7647, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7654, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (7661, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7668, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7675, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7680, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (7685, 0, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x18000000, 0x0, 0x0], (7689, 3, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7697, 3, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7705, 3, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7713, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1408 v_pk_fma_f16
shape(8, [0x18000000, 0x0, 0x0], (7722, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7731, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7734, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (7743, 3, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (7751, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7753, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (1594, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (7756, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), LANE_BY_M0),
shape(8, [0x0, 0x0, 0x0], (7759, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7769, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7779, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7788, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7797, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7806, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7815, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7823, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7831, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7841, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7851, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7860, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7869, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7878, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7887, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7895, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7903, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7913, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7923, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7932, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7941, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7950, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7959, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7967, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1440 buffer_atomic_cmpswap_x2
shape(8, [0x0, 0x0, 0x0], (7975, 0, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7977, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7987, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (7996, 3, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8006, 3, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8015, 3, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8024, 3, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8032, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8041, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8049, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8059, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8068, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8077, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8085, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8095, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8104, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8113, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8121, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8131, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8140, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8149, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8157, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8164, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8171, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8177, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8183, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8190, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8196, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8202, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8207, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8214, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8221, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 1472 flat_atomic_cmpswap
shape(8, [0x800000, 0x0, 0x0], (8228, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8235, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8242, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8248, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8254, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8260, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8266, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8272, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8278, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8284, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8290, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (8296, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8304, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8312, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8320, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8328, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8335, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (8342, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8349, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8357, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8364, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8371, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8379, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8386, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8393, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8399, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8406, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (8412, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8420, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (8428, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8436, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8444, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 1504 global_atomic_cmpswap
shape(8, [0x0, 0x0, 0x0], (8452, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xff0000, 0x0, 0x0], (8460, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8468, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (8476, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8484, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8492, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8499, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8506, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8513, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8520, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8527, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8534, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8541, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8548, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8555, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8562, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8568, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8574, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8581, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8588, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8595, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8602, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8609, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8616, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8623, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8630, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8637, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8644, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8651, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8658, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8665, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8672, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1536 scratch_load_dwordx2
shape(8, [0x7f0000, 0x0, 0x0], (8679, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8686, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8693, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8700, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8707, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8714, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8721, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8728, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8735, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8742, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8748, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8754, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8760, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8766, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8773, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8780, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8787, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8794, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8801, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8808, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8815, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8822, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8829, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8836, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8843, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8850, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8857, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8864, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (8871, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8878, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8889, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8899, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 1568 tbuffer_load_format_d16_x
shape(8, [0x0, 0x0, 0x0], (8909, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8918, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8929, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8939, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8949, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8958, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8969, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8979, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8989, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (8998, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9009, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9019, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9029, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x60600, 0x0, 0x0], (9038, 2, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9043, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x60600, 0x0, 0x0], (9047, 2, 3), 0b0, 0b1001, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9052, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (9056, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (9065, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9074, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9078, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (9085, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (9092, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9099, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (9106, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9108, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (9110, 2, 4), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9116, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9122, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9128, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9131, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9136, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1600 v_bitop3_b16
shape(8, [0x0, 0x0, 0x0], (9142, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (9147, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9149, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9153, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9157, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9161, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9164, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9167, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9170, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9174, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9178, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9183, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9187, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9191, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9195, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9200, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9205, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9210, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9214, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9218, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9223, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9228, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9233, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (9237, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (9246, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9249, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9254, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9260, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9266, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9272, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9278, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9284, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0), // 1632 v_mfma_f32_16x16x128_f8f6f4
shape(8, [0x0, 0x0, 0x0], (9290, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9296, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9302, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9308, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9314, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9320, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9326, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9332, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9338, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9344, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9350, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9356, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9362, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9369, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9376, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (9383, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (9390, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9396, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9402, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9408, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9414, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9420, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9426, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9432, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9438, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9444, 4, 2), 0b11, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9450, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9456, 4, 2), 0b1, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9462, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9468, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9474, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9480, 4, 2), 0b10, 0b101, 0, 0b0, bus(1, None), 0), // 1664 v_mfma_f32_32x32x64_f8f6f4
shape(8, [0x0, 0x0, 0x0], (9486, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9492, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9498, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (9505, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x18000000, 0x0, 0x0], (9512, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9516, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9526, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9536, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9546, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9556, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9566, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9576, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9586, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9596, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9606, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9616, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9626, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9636, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9646, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9656, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9666, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad8800, 0x0], (9676, 6, 4), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ad0800, 0x0], (9686, 6, 4), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9696, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9706, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9716, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9726, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9736, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9746, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9756, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9766, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9776, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0), // 1696 v_mfma_scale_f32_32x32x64_f8f6f4
shape(16, [0x0, 0xd3ae0800, 0x0], (9786, 6, 4), 0b1100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9796, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9806, 6, 4), 0b100, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9816, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9826, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9836, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9846, 6, 4), 0b1000, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae8800, 0x0], (9856, 6, 4), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(16, [0x0, 0xd3ae0800, 0x0], (9866, 6, 4), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9876, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9880, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9886, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (9892, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9901, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9910, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9918, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9926, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9934, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9942, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9949, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9956, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9965, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9974, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9982, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9990, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (9998, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10006, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10013, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10020, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10029, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10038, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10046, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0), // 1728 buffer_atomic_cmpswap_x2
shape(8, [0x0, 0x0, 0x0], (10054, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10062, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10070, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10077, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10084, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10093, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10101, 3, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10110, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10118, 3, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10126, 3, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10133, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10141, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10148, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10158, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10167, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10176, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10184, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10193, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10201, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10209, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10216, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10226, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10235, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10244, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10252, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10261, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10269, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10277, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10284, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10294, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10303, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10312, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0), // 1760 buffer_load_dwordx3
shape(8, [0x0, 0x0, 0x0], (10320, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10329, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10337, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10345, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10352, 4, 6), 0b100011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10362, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10371, 4, 5), 0b10001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (10380, 4, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10388, 2, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10394, 1, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10397, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10403, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10408, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10414, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10419, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10425, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10431, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10436, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10441, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10446, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10451, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10456, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10461, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10466, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10471, 2, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10476, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10483, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10489, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10495, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10502, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10509, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10515, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1792 global_atomic_add_x2
shape(8, [0x7f0000, 0x0, 0x0], (10521, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10528, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10535, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10542, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10549, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10555, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10561, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10567, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10573, 2, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10579, 2, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10585, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10591, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10597, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10603, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10609, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10615, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10621, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10627, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10633, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10639, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10645, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10651, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10657, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10663, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10669, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10680, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10691, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (10704, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (10717, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (10730, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (10743, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (10756, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER), // 1824 image_gather4_c_b_cl_o
shape(8, [0x0, 0x0, 0x0], (10769, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (10782, 4, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10794, 3, 8), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10805, 3, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10817, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10830, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10843, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10856, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10869, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10882, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10895, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10908, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10921, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10934, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10947, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10960, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10973, 4, 9), 0b0, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (10986, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (10992, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (10998, 2, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (11004, 2, 4), 0b1000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11010, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (11016, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11022, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (11028, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11034, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (11040, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11046, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (11052, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11058, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (11064, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11070, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 1856 scratch_store_dwordx3
shape(8, [0x7f0000, 0x0, 0x0], (11076, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11082, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (11088, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11094, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11104, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11113, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11122, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11130, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11140, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11149, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11158, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11166, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11176, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11185, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11194, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11202, 4, 6), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11212, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11221, 4, 5), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11230, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11238, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11242, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11246, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11249, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11254, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11257, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11262, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11265, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11270, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11275, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11280, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11284, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11287, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1888 v_add_u16
shape(4, [0x0, 0x0, 0x0], (11291, 5, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (11296, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11302, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11308, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11311, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11314, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11316, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11318, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11320, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11324, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11326, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11330, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11332, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11336, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11339, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11341, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11344, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11347, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11349, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11352, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11355, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11357, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11360, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11364, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11368, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11371, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11373, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11377, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11380, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11382, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11385, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11388, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0), // 1920 v_cmp_eq_i32
shape(8, [0x0, 0x0, 0x0], (11390, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11393, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11396, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11398, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11401, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (11262, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (11405, 4, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11409, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11415, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11417, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11421, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11423, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11427, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11431, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11433, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11437, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11439, 2, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11443, 2, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11446, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11451, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11455, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11460, 3, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11464, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11471, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11477, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11409, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (11471, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (11483, 5, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11490, 5, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11497, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), NOTATED),
shape(8, [0x0, 0x0, 0x0], (11504, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11509, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1952 v_ldexp_f32
shape(8, [0x0, 0x0, 0x0], (11514, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11519, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11525, 4, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11531, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11536, 5, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11542, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11547, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11554, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11558, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11562, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11566, 4, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11570, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11573, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11578, 4, 1), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11583, 3, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11591, 3, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11599, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11608, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11617, 2, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11619, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11622, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11631, 4, 5), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11640, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (11647, 2, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (11649, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11652, 3, 2), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11657, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11664, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (11671, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (11678, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (11685, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11692, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), 0), // 1984 v_mfma_f32_16x16x8bf16
shape(8, [0x0, 0x0, 0x0], (11699, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (11706, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(8, [0x0, 0x0, 0x0], (11713, 4, 3), 0b0, 0b101, 0, 0b0, bus(1, None), ACCUMULATES),
shape(4, [0x0, 0x0, 0x0], (11720, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (11723, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11732, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11741, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11749, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11757, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11765, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11773, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11780, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11787, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11796, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11805, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11813, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11821, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11829, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11837, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11844, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11851, 4, 5), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11860, 4, 5), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11869, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11877, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11885, 4, 4), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11893, 4, 4), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11901, 4, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11908, 4, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11915, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11925, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11934, 3, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11944, 3, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0), // 2016 buffer_load_dword
shape(8, [0x0, 0x0, 0x0], (11953, 3, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11962, 3, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11970, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (11979, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (11987, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (11998, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12008, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12018, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12027, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12037, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12046, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12055, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12063, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12074, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12084, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12094, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12103, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12113, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12122, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12131, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12139, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12150, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12160, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12170, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12179, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12189, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12198, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12207, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12215, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12226, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12236, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (12246, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0), // 2048 buffer_load_dwordx4
shape(8, [0x0, 0x0, 0x0], (12255, 1, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12258, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12265, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12271, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12278, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12284, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12291, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12298, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12304, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12310, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12316, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12322, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12328, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12334, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12340, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12346, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12352, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12360, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12368, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12375, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12382, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12390, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12398, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12405, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12412, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12420, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12428, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12436, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12444, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12451, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12458, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12465, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2080 global_load_dword
shape(8, [0x0, 0x0, 0x0], (12472, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12479, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12486, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12493, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12500, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12507, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12514, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12521, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12528, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12535, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12542, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12549, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12556, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12563, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12570, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (12577, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (12584, 3, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12597, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12613, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12628, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (12642, 3, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12655, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12671, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12686, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (12700, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (12715, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (12732, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (12748, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (12763, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (12781, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (12796, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (12815, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER), // 2112 image_gather4_b_cl_o
shape(16, [0x0, 0x0, 0x0], (12830, 9, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (12850, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (12865, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(16, [0x0, 0x0, 0x0], (12880, 10, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (12901, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (12916, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12930, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12946, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (12961, 3, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (12974, 3, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (12988, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13005, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13021, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13036, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13052, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13067, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13081, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13096, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13113, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13129, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13144, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13162, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (13177, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13196, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(16, [0x0, 0x0, 0x0], (13211, 9, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13231, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13246, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(16, [0x0, 0x0, 0x0], (13261, 10, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13282, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13297, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(16, [0x0, 0x0, 0x0], (13312, 12, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(16, [0x0, 0x0, 0x0], (13335, 11, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE), // 2144 image_sample_c_cd
shape(20, [0x0, 0x0, 0x0], (13357, 13, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13381, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(20, [0x0, 0x0, 0x0], (13396, 14, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13421, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13436, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(20, [0x0, 0x0, 0x0], (13451, 15, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13477, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13492, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13507, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13522, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13537, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13552, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (13567, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(4, [0x0, 0x0, 0x0], (13582, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13584, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13587, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13589, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13592, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13594, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13597, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13600, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13602, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13606, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (6158, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (3926, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13609, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13613, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13616, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13621, 2, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13625, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13630, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13634, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 2176 s_atomic_add
shape(8, [0x0, 0x0, 0x0], (13640, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13646, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13651, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13656, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13661, 2, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13665, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13670, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13674, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13680, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13686, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13691, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13696, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13701, 2, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13705, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13710, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13714, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13720, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13726, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13731, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13736, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13738, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13741, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13743, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (13745, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13747, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13752, 2, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13756, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13761, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13765, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13771, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13777, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13782, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2208 s_buffer_atomic_add
shape(8, [0xfa000000, 0x0, 0x0], (13787, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13792, 2, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13796, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13801, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13805, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13811, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13817, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13822, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13827, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13832, 2, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13836, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13841, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13845, 3, 3), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13851, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13857, 3, 2), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13862, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13867, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13872, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13876, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13882, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13887, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13892, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13896, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13902, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13907, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13912, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13916, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13922, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13927, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13932, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13936, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13942, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2240 s_buffer_load_dwordx4
shape(8, [0xfa000000, 0x0, 0x0], (13947, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13952, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13956, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13962, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13967, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13972, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13976, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13982, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13987, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (13992, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (13996, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14002, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14007, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14012, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14016, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14022, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14027, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED | BRANCHES),
shape(4, [0x0, 0x0, 0x0], (14029, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14031, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14033, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14035, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14036, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14039, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14041, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14042, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14043, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0xfa000000, 0x0, 0x0], (14045, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14050, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14054, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14060, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14065, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14070, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2272 s_load_dwordx16
shape(8, [0x0, 0x0, 0x0], (14074, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14080, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14085, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14090, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14094, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14100, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14105, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14110, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14114, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14120, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14125, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14130, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14134, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14140, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14145, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14146, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14148, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14150, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14152, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14154, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14155, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14160, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14164, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14170, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14175, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14180, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14184, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14190, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14195, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfa000000, 0x0, 0x0], (14200, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14204, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14210, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2304 s_scratch_store_dwordx4
shape(4, [0x0, 0x0, 0x0], (14215, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (14217, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED | BRANCHES),
shape(4, [0x0, 0x0, 0x0], (14219, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (14220, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (14221, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14228, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14235, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (14242, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14249, 2, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14256, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14263, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14270, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14277, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14284, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14291, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14298, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14305, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14312, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14319, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14326, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14333, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14340, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (14347, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14354, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14365, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14375, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14385, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14394, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14405, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14415, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (14425, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14354, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0), // 2336 tbuffer_load_format_x
shape(8, [0x0, 0x0, 0x0], (14365, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14375, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14385, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14394, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14405, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14415, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14425, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14434, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14445, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14455, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14465, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14474, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14485, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14495, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14505, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14514, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14518, 5, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (14523, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (14526, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (14532, 5, 5), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x6061600, 0x0, 0x0], (14542, 3, 5), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (14550, 5, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14557, 3, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (14562, 5, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (14572, 3, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14580, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14585, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14588, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (14593, 3, 6), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (14602, 3, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14610, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14613, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 2368 v_add_f32
shape(8, [0x6061600, 0x0, 0x0], (14618, 3, 6), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14627, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14632, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14637, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14523, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (14542, 3, 5), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14641, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14647, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14650, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14655, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14658, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14661, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (14664, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14666, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x61600, 0x0, 0x0], (14668, 2, 4), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14674, 2, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (14678, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14685, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14687, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x61600, 0x0, 0x0], (14691, 2, 5), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (14698, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (14705, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14707, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x61600, 0x0, 0x0], (14711, 2, 5), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14718, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14720, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14724, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14727, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14729, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14732, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0), // 2400 v_cmp_class_f16
shape(4, [0x0, 0x0, 0x0], (14737, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14740, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14742, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14745, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14750, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14753, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14755, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14758, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14762, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14767, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14771, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14776, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14779, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14781, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14785, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14788, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14790, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14793, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14798, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14801, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14803, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14806, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14811, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14814, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14816, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14819, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14821, 2, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14825, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14827, 2, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14831, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14833, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14836, 2, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0), // 2432 v_cmpx_eq_f16
shape(8, [0x0, 0x0, 0x0], (14840, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14843, 2, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14847, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14850, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14852, 2, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14856, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (14858, 2, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14862, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14864, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (14610, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (14868, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (14872, 4, 5), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x6061600, 0x0, 0x0], (14881, 3, 5), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (14889, 4, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (14895, 4, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (14904, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14910, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14912, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x61600, 0x0, 0x0], (14916, 2, 5), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14923, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14925, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14929, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x61600, 0x0, 0x0], (14933, 2, 5), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14940, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14942, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14946, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14948, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14952, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x61600, 0x0, 0x0], (14955, 2, 4), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x61600, 0x0, 0x0], (14961, 2, 4), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14967, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14972, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 2464 v_cvt_pknorm_i16_f16
shape(8, [0x0, 0x0, 0x0], (14977, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14981, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14988, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (14904, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (14988, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (14994, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15001, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15008, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15015, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15019, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15023, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15027, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (4717, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4722, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4727, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4733, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (4740, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), NOTATED),
shape(8, [0x0, 0x0, 0x0], (15031, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (15036, 3, 6), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (15045, 3, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15053, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15058, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15063, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15069, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15075, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15080, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (14664, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (14666, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x61600, 0x0, 0x0], (14668, 2, 4), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(4, [0x0, 0x0, 0x0], (1594, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (1596, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x61600, 0x0, 0x0], (15086, 2, 4), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::M0)), 0), // 2496 v_movrels_b32
shape(8, [0x0, 0x0, 0x0], (15092, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15097, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (620, 0, 0), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15102, 0, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (15104, 0, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15109, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15114, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15122, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15130, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15138, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15147, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15150, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15159, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15161, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15164, 5, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (14655, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (15169, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15175, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15180, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15183, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15188, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15191, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15196, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (1594, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15200, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15203, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15212, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15221, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (15224, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x40000000, 0x0, 0x0], (15231, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15235, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(16, [0x40000000, 0x0, 0x0], (15238, 11, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0), // 2528 image_bvh64_intersect_ray
shape(20, [0x0, 0x0, 0x0], (15250, 14, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x40000000, 0x0, 0x0], (15264, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15268, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(16, [0x40000000, 0x0, 0x0], (15271, 10, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(20, [0x0, 0x0, 0x0], (15282, 13, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15295, 3, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (15309, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (15326, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (15342, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (15357, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (15363, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15369, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7d0000, 0x0, 0x0], (15375, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15381, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15388, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15395, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15402, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15409, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15416, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15423, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7f0000, 0x0, 0x0], (15430, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (15437, 5, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (15442, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (15448, 5, 5), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (15458, 5, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (15465, 5, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15475, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15480, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15483, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (15486, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15491, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15494, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 2560 v_cmp_class_f32
shape(8, [0x6060000, 0x0, 0x0], (15497, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15502, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15505, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15508, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (15512, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15517, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (15521, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15526, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15529, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15533, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15536, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (15539, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15544, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15547, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6060000, 0x0, 0x0], (15550, 3, 2), 0b0, 0b1001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15555, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15558, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15561, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (15565, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x6061600, 0x0, 0x0], (15569, 4, 5), 0b0, 0b1001, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (15578, 4, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (15584, 4, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15593, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15600, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15607, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (15613, 5, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (15618, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (15624, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0xc00000, 0x0, 0x0], (15629, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15639, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15649, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15658, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0), // 2592 buffer_atomic_add_u32
shape(8, [0x400000, 0x0, 0x0], (15667, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (15676, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15685, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15693, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15701, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15711, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15721, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15730, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (15739, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (15748, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15757, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15765, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15773, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15783, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15793, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15802, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (15811, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (15820, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15829, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15837, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15845, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15855, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (15864, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15873, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xe00000, 0x0, 0x0], (15881, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xa00000, 0x0, 0x0], (15892, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x600000, 0x0, 0x0], (15902, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (15912, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15921, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (15931, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (15940, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15949, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2624 buffer_load_b32
shape(8, [0xe00000, 0x0, 0x0], (15957, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xa00000, 0x0, 0x0], (15968, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x600000, 0x0, 0x0], (15978, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (15988, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (15997, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (16007, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (16016, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16025, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xe00000, 0x0, 0x0], (16033, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xa00000, 0x0, 0x0], (16044, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x600000, 0x0, 0x0], (16054, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (16064, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (16073, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (16083, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (16092, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16101, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xe00000, 0x0, 0x0], (16109, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xa00000, 0x0, 0x0], (16120, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x600000, 0x0, 0x0], (16130, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x200000, 0x0, 0x0], (16140, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16149, 2, 2), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16153, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16158, 5, 1), 0b1, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (16164, 5, 2), 0b11, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (16171, 5, 1), 0b1, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (16177, 5, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x7c0000, 0x0, 0x0], (16182, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16189, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16195, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16202, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16208, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16215, 3, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 2656 flat_atomic_cmpswap_b64
shape(8, [0x7c0000, 0x0, 0x0], (16222, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16228, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16234, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16240, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16246, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16252, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16258, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16264, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16270, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16276, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16284, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16292, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16299, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16306, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16314, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16322, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16329, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16336, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16344, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16352, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16360, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16368, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16375, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16382, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16388, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16394, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16401, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16408, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16415, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16422, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16429, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16436, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2688 global_load_b96
shape(8, [0x7c0000, 0x0, 0x0], (16443, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16450, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16456, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16462, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16469, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16476, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16483, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16490, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16497, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16504, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (16511, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16518, 3, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16531, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16547, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16562, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (16576, 3, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16589, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16605, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16620, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (15231, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (16634, 6, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (16641, 7, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (15264, 3, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (16648, 6, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (16655, 7, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (16662, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (16677, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (16694, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (16710, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (16725, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (16743, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (16758, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER), // 2720 image_gather4_b_cl
shape(8, [0x0, 0x0, 0x0], (16777, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (16792, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (16807, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (16826, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16840, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16856, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (16871, 3, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (16884, 3, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16898, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16915, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16931, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16946, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16962, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (16977, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (16991, 3, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (17005, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (17022, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (17038, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(8, [0x0, 0x0, 0x0], (17053, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17068, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17085, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17101, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17116, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17134, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17149, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17168, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17183, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17202, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17217, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17232, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17251, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17266, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE), // 2752 image_sample_c_d
shape(12, [0x0, 0x0, 0x0], (17281, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17300, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17315, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17334, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17349, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17368, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17383, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17402, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17417, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (17432, 8, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17451, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17466, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17481, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17496, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(8, [0x0, 0x0, 0x0], (17511, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(4, [0x0, 0x0, 0x0], (17526, 1, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17528, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (17531, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17533, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17536, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17539, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17541, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17544, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17547, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17549, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17553, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (6158, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (3926, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17556, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17558, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17561, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17563, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2784 s_bitcmp0_b64
shape(4, [0x0, 0x0, 0x0], (17565, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17567, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17572, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17576, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17582, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17587, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17592, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17596, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17602, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17607, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17612, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17616, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17622, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17627, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17632, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17636, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17642, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17647, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17652, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17656, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17662, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17667, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17669, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0xf8000000, 0x0, 0x0], (17670, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17675, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17679, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17685, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17690, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17695, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17699, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17705, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17710, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2816 s_load_b32
shape(8, [0xf8000000, 0x0, 0x0], (17715, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17719, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17725, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17730, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17735, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17739, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17745, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17750, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (17755, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17759, 3, 3), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17765, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17770, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17772, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17774, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (17776, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (17778, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(4, [0x0, 0x0, 0x0], (17780, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17782, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17789, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17796, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfc0000, 0x0, 0x0], (17803, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17810, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17817, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17824, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfc0000, 0x0, 0x0], (17831, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17838, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17845, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17852, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfc0000, 0x0, 0x0], (17859, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17866, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17873, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17880, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 2848 scratch_load_b96
shape(8, [0xfc0000, 0x0, 0x0], (17887, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17894, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17901, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17908, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfc0000, 0x0, 0x0], (17915, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17922, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17929, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17936, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfc0000, 0x0, 0x0], (17943, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17950, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17957, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17964, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfc0000, 0x0, 0x0], (17971, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (17978, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x7c0000, 0x0, 0x0], (17985, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (17992, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xfc0000, 0x0, 0x0], (17999, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (18006, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (18017, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (18027, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (18037, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (18046, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (18057, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (18067, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (18077, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (18086, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (18097, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (18107, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (18117, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xc00000, 0x0, 0x0], (18126, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x800000, 0x0, 0x0], (18137, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x400000, 0x0, 0x0], (18147, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 2880 tbuffer_load_format_xyzw
shape(8, [0x0, 0x0, 0x0], (18157, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (18166, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18170, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18176, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18185, 5, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (18190, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (18193, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18199, 5, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18207, 5, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18218, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18223, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18230, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18240, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18243, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18246, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18251, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18257, 3, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (18262, 3, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (18270, 3, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (18275, 3, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (18283, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18290, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18300, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18308, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (18319, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18322, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18327, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18334, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18344, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18349, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18353, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18359, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0), // 2912 v_add_nc_i32
shape(8, [0x0, 0x0, 0x0], (18368, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18373, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18378, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18385, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (18395, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18402, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18190, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18412, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18418, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18424, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18432, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (18443, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18451, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18462, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18465, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (18469, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18474, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18482, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18488, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18497, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18500, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18505, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18513, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (18516, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18518, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18520, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18524, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18531, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18533, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18535, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18539, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18544, 2, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0), // 2944 v_ceil_f16
shape(8, [0xff000000, 0x0, 0x0], (18548, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (18555, 2, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (18559, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (18566, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18572, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18581, 2, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18588, 2, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (18598, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18600, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18604, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18606, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18610, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18613, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18615, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18618, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18620, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18623, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18627, 3, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18632, 2, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18636, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18644, 2, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18651, 3, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18656, 2, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18660, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18668, 2, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18675, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18680, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18688, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18694, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (18703, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18706, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18708, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 2976 v_cmp_class_f32
shape(8, [0x0, 0x0, 0x0], (18711, 3, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18716, 2, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18720, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18728, 2, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18735, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18740, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18748, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18751, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18753, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18756, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18760, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (18765, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18771, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18780, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18787, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18797, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18801, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18809, 2, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18816, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18822, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18831, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18834, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18836, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18840, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18843, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18845, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18848, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18850, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18853, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0xff000000, 0x0, 0x0], (18857, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18865, 2, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18872, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0), // 3008 v_cmp_eq_i16
shape(8, [0xff000000, 0x0, 0x0], (18880, 2, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18887, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18892, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18900, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18906, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (18915, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18918, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18920, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18923, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (18931, 2, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18938, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18943, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18951, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (18954, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18956, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18959, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (18961, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (18964, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18968, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18975, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (18980, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (18988, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (18990, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18994, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19001, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19003, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19006, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (19010, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19015, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19023, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19029, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19038, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 3040 v_cmpx_eq_f32
shape(12, [0xe9, 0x0, 0x0], (19041, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19046, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19054, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19057, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19059, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (19062, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19066, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19073, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19078, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19086, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19088, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19092, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19099, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19101, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19105, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19109, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19115, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19124, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19130, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19139, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (18319, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (19143, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19147, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19153, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19162, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19168, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19176, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19187, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19189, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19191, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19196, 2, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (19200, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0), // 3072 v_cvt_f16_f32
shape(8, [0x0, 0x0, 0x0], (19207, 2, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (19211, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (19218, 2, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19225, 2, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (19235, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19237, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19239, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19243, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0xff000000, 0x0, 0x0], (19248, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (19255, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (19262, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19268, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19277, 2, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19284, 2, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (19294, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19296, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19298, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19303, 2, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (19307, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (19314, 2, 2), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (19318, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (19325, 2, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19332, 2, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (19342, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19344, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19348, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19352, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19354, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19358, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19360, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19364, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19367, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0), // 3104 v_cvt_floor_i32_f32
shape(12, [0xfa, 0xff000000, 0x0], (19372, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19380, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19382, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19384, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19386, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0xff000000, 0x0, 0x0], (19389, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (19396, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (19403, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19408, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19416, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19420, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19426, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19435, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19440, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19445, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19452, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (19462, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19469, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19479, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19484, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19491, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19501, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19508, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19515, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19524, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (19536, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19545, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19557, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19162, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (19557, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (19563, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19570, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 3136 v_div_scale_f64
shape(8, [0x0, 0x0, 0x0], (19577, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19582, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19587, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19594, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (19604, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19611, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19621, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (19626, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (19631, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (19638, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (19648, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (19655, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (19665, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000e9, 0x0, 0x0], (19674, 4, 7), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000fa, 0xff000000, 0x0], (19685, 4, 10), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (19699, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000e9, 0x0, 0x0], (19708, 4, 7), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000fa, 0xff000000, 0x0], (19719, 4, 10), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (19733, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (19736, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (19743, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19749, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19749, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19755, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19761, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19767, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19774, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19781, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19786, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19792, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19798, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19804, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR), // 3168 v_dual_cndmask_b32 v_dual_dot2acc_f32_f16
shape(8, [0x0, 0x0, 0x0], (19810, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19817, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19824, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19829, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19835, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19835, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19841, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19847, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19853, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19860, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19867, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19872, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19878, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19878, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19884, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19890, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19896, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19903, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19910, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19915, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19922, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19922, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19929, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19936, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19943, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19951, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19959, 6, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19965, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19972, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19972, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (19979, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (19986, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR), // 3200 v_dual_fmamk_f32 v_dual_dot2acc_f32_f16
shape(8, [0x0, 0x0, 0x0], (19993, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20001, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20009, 6, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20015, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20020, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20020, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (20025, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20030, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20035, 6, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20041, 6, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20047, 4, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (20051, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20058, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20067, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20079, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20083, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20087, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20091, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20097, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20105, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (20116, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20120, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20124, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x4000100, 0x0, 0x0], (20128, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), HALVES),
shape(8, [0x0, 0x0, 0x0], (20135, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (20142, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x100, 0x0, 0x0], (20148, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), HALVES),
shape(8, [0x0, 0x0, 0x0], (20155, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20160, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0xff000000, 0x0, 0x0], (20166, 3, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (20174, 3, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (20182, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0), // 3232 v_ldexp_f16
shape(12, [0xfa, 0xff000000, 0x0], (20189, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20199, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20207, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (20218, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20223, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20230, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20240, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20245, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (20251, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20257, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20265, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20276, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20284, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20295, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (20301, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20307, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20315, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20326, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20334, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20345, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20350, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20357, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20367, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20373, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20376, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20381, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (18516, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (18518, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(12, [0xe9, 0x0, 0x0], (18520, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(12, [0xfa, 0xff000000, 0x0], (18524, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (20389, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20394, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 3264 v_mqsad_u32_u8
shape(8, [0x0, 0x0, 0x0], (20399, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20404, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20412, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20420, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20429, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20432, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20441, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20443, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20446, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20448, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20450, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0xff000000, 0x0, 0x0], (20453, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(8, [0xff000000, 0x0, 0x0], (20460, 2, 5), 0b1, 0b10001, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (20467, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20472, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (20480, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20482, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20490, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20496, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (20503, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (20510, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (20513, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (20516, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (20519, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (20521, 4, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (20525, 4, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xe9, 0x0, 0x0], (20529, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20535, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20544, 5, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20552, 5, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20563, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20570, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0), // 3296 v_add_co_u32
shape(12, [0xe9, 0x0, 0x0], (20580, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20587, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20597, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20605, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20616, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20623, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20633, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20639, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20648, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20655, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20665, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20672, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20682, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20690, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20701, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20709, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20720, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20725, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20733, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20739, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20748, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20753, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20761, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20766, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20774, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20780, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20789, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20794, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20802, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20808, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20817, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20824, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES), // 3328 v_cmp_eq_f16
shape(12, [0xe9, 0x0, 0x0], (20834, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20840, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20849, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20854, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20862, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20868, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20877, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20882, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20890, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20894, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20901, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20906, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20914, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20918, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20925, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20930, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20938, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20944, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20953, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20958, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20966, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20970, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (20977, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (20982, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (20990, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (20994, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21001, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21007, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21016, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21022, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21031, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21037, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0), // 3360 v_cndmask_b32
shape(12, [0xe9, 0x0, 0x0], (21046, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21054, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21065, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21071, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21080, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21087, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21097, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21104, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21114, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21121, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21131, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21140, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21152, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21161, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21173, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21180, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21190, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21197, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21207, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21214, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21224, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21231, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000e9, 0x0, 0x0], (21241, 4, 7), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000fa, 0xff000000, 0x0], (21252, 4, 10), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000e9, 0x0, 0x0], (21266, 4, 7), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000fa, 0xff000000, 0x0], (21277, 4, 10), 0b100000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21291, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21299, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21310, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21317, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21327, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21335, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES), // 3392 v_ldexp_f16
shape(12, [0xe9, 0x0, 0x0], (21346, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21353, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21363, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21371, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21382, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21390, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21401, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21409, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21420, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21428, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21439, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21446, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21456, 5, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (21461, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21467, 5, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21475, 5, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21486, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21491, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21498, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21508, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21511, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21514, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21517, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (21521, 3, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (21526, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21534, 3, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (21539, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21547, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21552, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21560, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21566, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (21575, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0), // 3424 v_cmp_class_f32
shape(8, [0x0, 0x0, 0x0], (21578, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21581, 3, 2), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (21586, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21594, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21599, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21607, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21610, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21613, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21617, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21622, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21628, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21637, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21644, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (21654, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (21658, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21666, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21672, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21681, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21684, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21688, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21691, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21694, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21697, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0xff000000, 0x0, 0x0], (21701, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (21709, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21717, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21722, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21730, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21736, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (21745, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21748, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0xff000000, 0x0, 0x0], (21751, 3, 5), 0b1, 0b10001, 0, 0b0, bus(2, None), 0), // 3456 v_cmp_eq_i32
shape(12, [0xe9, 0x0, 0x0], (21759, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21764, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21772, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21775, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21778, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21782, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21786, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21792, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21801, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21807, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (21816, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (21820, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21824, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21830, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21839, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21846, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (21853, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (21859, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (21867, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (21873, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (21880, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21887, 5, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21895, 5, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21906, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21913, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21923, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21928, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21936, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21942, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21951, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (21956, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21964, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0), // 3488 v_cmp_eq_f16
shape(12, [0xfa, 0xff000000, 0x0], (21970, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (21979, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (21986, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (21996, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (22002, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (22011, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (22016, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (22024, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (22030, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (22039, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (22044, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (22052, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (22058, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (22067, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (22073, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (22082, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (22088, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xc0900000, 0x0, 0x0], (22097, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22107, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80900000, 0x0, 0x0], (22117, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22126, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40900000, 0x0, 0x0], (22135, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22144, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x900000, 0x0, 0x0], (22153, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22161, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0900000, 0x0, 0x0], (22169, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22179, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80900000, 0x0, 0x0], (22189, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22198, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40900000, 0x0, 0x0], (22207, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22216, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x900000, 0x0, 0x0], (22225, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 3520 buffer_atomic_add_f64
shape(12, [0x800000, 0x0, 0x0], (22233, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0900000, 0x0, 0x0], (22241, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22251, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80900000, 0x0, 0x0], (22261, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22270, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40900000, 0x0, 0x0], (22279, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22288, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x900000, 0x0, 0x0], (22297, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22305, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22313, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22324, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22334, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22344, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22353, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22363, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22372, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22381, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22389, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22400, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22410, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22420, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22429, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22439, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22448, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22457, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22465, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22476, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22486, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22496, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22505, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22515, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22524, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0), // 3552 buffer_load_b64
shape(12, [0x800000, 0x0, 0x0], (22533, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22541, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22552, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22562, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22572, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22581, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22591, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22600, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22609, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22617, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22627, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22636, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22645, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22653, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22663, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22672, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22681, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22689, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22699, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22708, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22717, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (22725, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (22735, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (22744, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (22753, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22761, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22769, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22777, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22785, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22793, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22801, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22809, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 3584 cluster_load_b64
shape(8, [0x0, 0x0, 0x0], (22817, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22820, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22823, 1, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22825, 1, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22827, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22831, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22835, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22838, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22841, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22844, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22847, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22850, 1, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22852, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22855, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22858, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (22864, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22867, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22875, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22884, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22892, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22899, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22907, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22916, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22924, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22931, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22939, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22948, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (22956, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22965, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22973, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22980, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (22987, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 3616 flat_load_b32
shape(12, [0x0, 0x0, 0x0], (22994, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23001, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23009, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23016, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23023, 1, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23029, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23037, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23044, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23052, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23059, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23067, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23074, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23082, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23089, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23098, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23107, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23115, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23123, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23132, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23141, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23149, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23157, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23166, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23175, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (23184, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23193, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23201, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23209, 0, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23213, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23220, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23227, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23235, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 3648 global_load_tr6_b96
shape(12, [0x0, 0x0, 0x0], (23243, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23251, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23259, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23267, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23274, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23281, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23288, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23296, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23304, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23312, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23320, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23328, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23336, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23344, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23346, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23349, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23352, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23355, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23358, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23359, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23360, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23362, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23365, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23368, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23370, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23374, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23377, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23379, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23383, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23384, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23385, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23387, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 3680 s_bfm_b64
shape(4, [0x0, 0x0, 0x0], (23390, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23392, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23394, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23396, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23403, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23409, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23417, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23424, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23430, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23438, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23445, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23451, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23459, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23466, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23472, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23480, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23487, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23493, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23501, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23508, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23514, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23522, 4, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23526, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23529, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23531, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23533, 4, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23537, 4, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23541, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23543, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23545, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23552, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23558, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 3712 s_load_b128
shape(8, [0xf8000000, 0x0, 0x0], (23566, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23573, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23579, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23587, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23594, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23600, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23608, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23615, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23621, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23629, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23636, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23642, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23650, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (23657, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23663, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23671, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23673, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (23675, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23677, 4, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23681, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23684, 3, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (23687, 2, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23689, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23697, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23705, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23713, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23721, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23729, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23737, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23745, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23753, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23761, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 3744 scratch_load_b64
shape(12, [0x20000, 0x0, 0x0], (23769, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23777, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23785, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23793, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23801, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23809, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23817, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23825, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23833, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23841, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23849, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23857, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23865, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23873, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23881, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23889, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23897, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23905, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23913, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23921, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23929, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23937, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23945, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23953, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23961, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23969, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23977, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (23985, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (23993, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (24001, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x7c000000, 0x7c7c0000, 0x0], (24009, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x7c000000, 0x0, 0x0], (24015, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 3776 tensor_load_to_lds
shape(12, [0x0, 0x0, 0x0], (24023, 1, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (24029, 0, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x7c000000, 0x7c7c0000, 0x0], (24033, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x7c000000, 0x0, 0x0], (24039, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (24047, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24051, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24057, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24066, 5, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (24071, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (24074, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24080, 5, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24088, 5, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24099, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24104, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24111, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24121, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24124, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24127, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24132, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24138, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24145, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24155, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24163, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (24174, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24177, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24182, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24189, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24199, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24202, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24207, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24211, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24217, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0), // 3808 v_add_nc_i32
shape(8, [0x0, 0x0, 0x0], (24226, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24231, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24238, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24248, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24253, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24258, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24265, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24275, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24282, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24071, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24292, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24295, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24299, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24305, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24311, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24319, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24330, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24338, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24349, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24352, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24356, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24361, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24369, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24375, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24384, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24387, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24392, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24400, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24405, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24412, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24422, 3, 0), 0b0, 0b101, 0, 0b0, bus(1, None), 0),
shape(4, [0x0, 0x0, 0x0], (24425, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0), // 3840 v_bfrev_b32
shape(8, [0x0, 0x0, 0x0], (24427, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24429, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24435, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24441, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24449, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24460, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24468, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24479, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24484, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24491, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24501, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24503, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24505, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24509, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (24514, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24516, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24520, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24522, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24526, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24529, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24531, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24534, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24536, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24539, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24543, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24548, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24556, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24562, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (24571, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24574, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24576, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24579, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0), // 3872 v_cmp_class_f32
shape(12, [0xfa, 0xff000000, 0x0], (24584, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24592, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24595, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24597, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24600, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24604, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24609, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24615, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24624, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24631, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24641, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24645, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24651, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24660, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24663, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24665, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24669, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24672, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24674, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24677, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24679, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24682, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24686, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24691, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24699, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24705, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (24714, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24717, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24719, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24722, 3, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24727, 3, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24735, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0), // 3904 v_cmp_eq_i64
shape(4, [0x0, 0x0, 0x0], (24738, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24740, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24743, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24745, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24748, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24752, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24759, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24764, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24772, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24774, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24778, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24785, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24787, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24790, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24794, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24799, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24807, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24813, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24822, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24825, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24830, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24838, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24841, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24843, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24846, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24850, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24857, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24862, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24870, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24872, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24876, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24883, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 3936 v_cmpx_eq_i64
shape(8, [0x0, 0x0, 0x0], (24885, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24889, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24893, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24899, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24908, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24914, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24923, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(4, [0x0, 0x0, 0x0], (24174, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (24927, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24931, 4, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24937, 4, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24946, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24948, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24950, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24952, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (24955, 2, 2), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24959, 2, 5), 0b1, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24966, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (24971, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (24979, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (24985, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (24993, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25004, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25006, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25008, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25012, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25016, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (25022, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25031, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25037, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25046, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25048, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0), // 3968 v_cvt_f16_f32
shape(8, [0x0, 0x0, 0x0], (25050, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (25055, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25057, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25059, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25063, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (25068, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25070, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25072, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25075, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25078, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (25083, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25091, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25096, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25104, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25107, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25112, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25120, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25122, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25124, 2, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (25129, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25131, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25135, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25139, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25145, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25154, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25158, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25160, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25164, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25166, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25170, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25173, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25175, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0), // 4000 v_cvt_i32_i16
shape(8, [0x0, 0x0, 0x0], (25177, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25179, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25182, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25186, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25190, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (25196, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25205, 2, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25211, 2, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25220, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25224, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25228, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (25234, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25243, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25249, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25258, 2, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25263, 2, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25271, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (25273, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25275, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25278, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25281, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25286, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25291, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (25298, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25308, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25315, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25325, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25329, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25335, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25344, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25349, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25354, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES), // 4032 v_cvt_pk_norm_i16_f16
shape(12, [0xfa, 0xff000000, 0x0], (25361, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25371, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25378, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25388, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25393, 4, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25400, 4, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25410, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25414, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25418, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25422, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25426, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25430, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25434, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25437, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25440, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25443, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25446, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25449, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25452, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25456, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25460, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25464, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25468, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25472, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25476, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25481, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25486, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (25493, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25503, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25510, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25520, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25524, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0), // 4064 v_cvt_sr_bf8_f32
shape(12, [0xfa, 0xff000000, 0x0], (25530, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25539, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25544, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25551, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25561, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25567, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25575, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25586, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (25593, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (25600, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (25609, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (25621, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (25630, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25642, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (24979, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (25642, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::VCC)), 0),
shape(8, [0x0, 0x0, 0x0], (25648, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25655, 5, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (25662, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (25669, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25675, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25681, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25687, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25693, 6, 1), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25681, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (25700, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25707, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25713, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25719, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25725, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25731, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25738, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR), // 4096 v_dual_add_f32 v_dual_fmaak_f32
shape(8, [0x0, 0x0, 0x0], (25745, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25752, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25757, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25762, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25768, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25774, 6, 1), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25781, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25788, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25794, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25800, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25807, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25812, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25818, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25824, 6, 1), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25831, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25838, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25844, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25850, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25857, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25862, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (25868, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25875, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (25881, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25888, 7, 1), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25896, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25904, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (25910, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25917, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (25923, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25930, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25938, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (25945, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR), // 4128 v_dual_cndmask_b32 v_dual_fmamk_f32
shape(8, [0x0, 0x0, 0x0], (25952, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (25957, 6, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25963, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25969, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (25975, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25982, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (25988, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (25995, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26002, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26009, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26014, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26020, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26026, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26032, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26038, 6, 1), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26026, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(12, [0x0, 0x0, 0x0], (26045, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26052, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26058, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26064, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26070, 6, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26076, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26083, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26090, 7, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26097, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26102, 5, 0), 0b0, 0b11, 3, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26107, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26114, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26121, 7, 1), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26129, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26137, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26144, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR), // 4160 v_dual_fma_f32 v_dual_dot2acc_f32_f16
shape(12, [0x0, 0x0, 0x0], (26151, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26159, 6, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26165, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26172, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26179, 7, 1), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26187, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26195, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26202, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26209, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26217, 6, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26223, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26230, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26230, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (26237, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26244, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26251, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26259, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26267, 6, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26273, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26280, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26280, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, Some(Register::VCC)), PAIR),
shape(8, [0x0, 0x0, 0x0], (26287, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26294, 7, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26301, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26309, 8, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26317, 6, 0), 0b0, 0b11, 4, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26323, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26328, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26333, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26338, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26343, 5, 1), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26333, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, Some(Register::VCC)), PAIR), // 4192 v_dual_mov_b32 v_dual_cndmask_b32
shape(12, [0x0, 0x0, 0x0], (26349, 6, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26355, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26360, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26365, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26370, 5, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26375, 6, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26381, 6, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26387, 6, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26393, 4, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(12, [0x0, 0x0, 0x0], (26397, 4, 0), 0b0, 0b11, 2, 0b0, bus(2, None), PAIR),
shape(8, [0x0, 0x0, 0x0], (26401, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (26408, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (26417, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26429, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (26436, 4, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (26445, 4, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26457, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26461, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26465, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26469, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26473, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (26479, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (26487, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (26498, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26502, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26506, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26510, 4, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26514, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26519, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (26525, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (26532, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (26542, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES), // 4224 v_ldexp_f16
shape(12, [0xfa, 0xff000000, 0x0], (26550, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (26561, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (26566, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (26573, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26583, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26588, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26592, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (26595, 5, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26601, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (26607, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (26613, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (26621, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (26632, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (26640, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26651, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (26657, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (26663, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (26671, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (26682, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (26690, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26701, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26706, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26709, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (26715, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (26723, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26734, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(4, [0x0, 0x0, 0x0], (26737, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26739, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (24425, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (24427, 2, 0), 0b0, 0b101, 0, 0b0, bus(2, Some(Register::M0)), 0),
shape(8, [0x0, 0x0, 0x0], (26741, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26746, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 4256 v_mqsad_u32_u8
shape(8, [0x0, 0x0, 0x0], (26751, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26755, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26759, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26763, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (9876, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26768, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26772, 4, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26776, 3, 0), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26779, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26787, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26795, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), PACKED_SCALARS),
shape(8, [0x18000000, 0x0, 0x0], (26803, 3, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26811, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26818, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26827, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26836, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), PACKED_SCALARS),
shape(4, [0x0, 0x0, 0x0], (26845, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26848, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (26857, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26859, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26862, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26866, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (26870, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x18000000, 0x0, 0x0], (26873, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26880, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26889, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26898, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26905, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26912, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26919, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26924, 4, 5), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26933, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 4288 v_swmmac_i32_16x16x32_iu4
shape(8, [0x18000000, 0x0, 0x0], (26940, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26947, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26953, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26959, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26967, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26975, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26983, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26989, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (26997, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27005, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27013, 4, 4), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27021, 4, 4), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27029, 4, 4), 0b1, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27037, 4, 4), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27045, 4, 4), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27053, 4, 4), 0b1, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27061, 4, 4), 0b10, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27069, 4, 4), 0b10, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27077, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27085, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27091, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27097, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27105, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27113, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27121, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27127, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27133, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (27139, 4, 4), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x4000000, 0x0, 0x0], (27147, 2, 6), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x4000000, 0x0, 0x0], (27155, 2, 6), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27163, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27179, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0), // 4320 v_wmma_scale16_f32_16x16x128_f8f6f4
shape(16, [0x4000000, 0xcc330000, 0x0], (27195, 6, 10), 0b1, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27211, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27227, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27243, 6, 10), 0b1, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27259, 6, 10), 0b10, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27275, 6, 10), 0b10, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27291, 6, 10), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc884000, 0x18000000], (27307, 6, 8), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27321, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27337, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27353, 6, 10), 0b1, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27369, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27385, 6, 10), 0b11, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27401, 6, 10), 0b1, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27417, 6, 10), 0b10, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27433, 6, 10), 0b10, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc330000, 0x0], (27449, 6, 10), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(16, [0x4000000, 0xcc884000, 0x18000000], (27465, 6, 8), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (27479, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(12, [0xc0900000, 0x0, 0x0], (27482, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27492, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80900000, 0x0, 0x0], (27502, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27511, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40900000, 0x0, 0x0], (27520, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27529, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x900000, 0x0, 0x0], (27538, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27546, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0900000, 0x0, 0x0], (27554, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27564, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80900000, 0x0, 0x0], (27574, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27583, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40900000, 0x0, 0x0], (27592, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0), // 4352 buffer_atomic_add_u64
shape(12, [0x40800000, 0x0, 0x0], (27601, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x900000, 0x0, 0x0], (27610, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27618, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0900000, 0x0, 0x0], (27626, 4, 6), 0b1011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27636, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80900000, 0x0, 0x0], (27646, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27655, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40900000, 0x0, 0x0], (27664, 4, 5), 0b101, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27673, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x900000, 0x0, 0x0], (27682, 4, 4), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27690, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27698, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27709, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27719, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27729, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27738, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27748, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27757, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27766, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27774, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27785, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27795, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27805, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27814, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27824, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27833, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27842, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27850, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27861, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27871, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27881, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27890, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0), // 4384 buffer_load_b64
shape(12, [0x80800000, 0x0, 0x0], (27900, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27909, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27918, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27926, 4, 7), 0b1000011, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27937, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27947, 4, 6), 0b100001, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27957, 4, 5), 0b10000, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (27966, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (27976, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (27985, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (27994, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (28002, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (28012, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (28021, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (28030, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (28038, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (28048, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (28057, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (28066, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (28074, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (28084, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (28093, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (28102, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (28110, 4, 6), 0b11, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (28120, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (28129, 4, 5), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (28138, 4, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28146, 6, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28153, 7, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28160, 7, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28167, 7, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28174, 6, 1), 0b1, 0b11, 0, 0b0, NO_BUS, 0), // 4416 image_bvh_intersect_ray
shape(12, [0x0, 0x0, 0x0], (28181, 7, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28188, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28192, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28195, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28200, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28205, 3, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28209, 4, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (28214, 1, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28217, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28221, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28225, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28228, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28231, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (28234, 2, 2), 0b0, 0b11, 0, 0b0, NO_BUS, NOTATED),
shape(8, [0x0, 0x0, 0x0], (28238, 3, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28243, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28246, 2, 1), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28249, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (28255, 4, 2), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28261, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28269, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28276, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28284, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28291, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28299, 3, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28307, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28314, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28321, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28328, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28335, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28342, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28349, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 4448 flat_store_b16
shape(12, [0x0, 0x0, 0x0], (28356, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28363, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28370, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28379, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28388, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28396, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28404, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28413, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28422, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28430, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28438, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28447, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28456, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x100000, 0x0, 0x0], (28465, 4, 5), 0b100, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28474, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28482, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28490, 0, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28494, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28501, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28508, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28516, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28524, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28532, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28540, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28548, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28556, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28564, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28572, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28580, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28588, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28595, 2, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28602, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 4480 global_store_b128
shape(12, [0x0, 0x0, 0x0], (28610, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28618, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28626, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28634, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28642, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28650, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28658, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28666, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28674, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (28682, 3, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28693, 6, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28707, 5, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28720, 4, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28732, 3, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28743, 6, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28757, 5, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28770, 4, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28782, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (28797, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (28814, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (28830, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (28848, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (28866, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (28884, 4, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28898, 6, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28914, 5, 10), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28929, 3, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28940, 3, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28952, 6, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28967, 5, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28981, 4, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (28994, 6, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE), // 4512 image_load_mip_pck
shape(12, [0x0, 0x0, 0x0], (29008, 5, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29021, 4, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29033, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (29050, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (29066, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE | GATHER),
shape(12, [0x0, 0x0, 0x0], (29081, 4, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29096, 6, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29113, 5, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29129, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29147, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29165, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29183, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29201, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29219, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29237, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29255, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29273, 7, 11), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29291, 3, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29303, 6, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29318, 5, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29332, 4, 9), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29345, 3, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29356, 6, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29370, 5, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(12, [0x0, 0x0, 0x0], (29383, 4, 8), 0b10, 0b11, 0, 0b0, NO_BUS, IMAGE),
shape(4, [0x0, 0x0, 0x0], (29395, 1, 0), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29396, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29403, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29409, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29417, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29424, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29430, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 4544 s_buffer_load_b256
shape(8, [0xf8000000, 0x0, 0x0], (29438, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29445, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29451, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29459, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29466, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29472, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29480, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29487, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29493, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29501, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29508, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29514, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29522, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29529, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29535, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29543, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29550, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29556, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29564, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29571, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29577, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29585, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29592, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29598, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29606, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29613, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29619, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29627, 3, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0xf8000000, 0x0, 0x0], (29634, 2, 4), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(8, [0x0, 0x0, 0x0], (29640, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29648, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29656, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 4576 scratch_load_b128
shape(12, [0x20000, 0x0, 0x0], (29664, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29672, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29680, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29688, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29696, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29704, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29712, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29720, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29728, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29736, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29744, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29752, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29760, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29768, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29776, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29784, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29792, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29800, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29808, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29816, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29824, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29832, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29840, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29848, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29856, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29864, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29872, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29880, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29888, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29896, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29904, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29912, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0), // 4608 scratch_store_b96
shape(12, [0x20000, 0x0, 0x0], (29920, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29928, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29936, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x0, 0x0, 0x0], (29944, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29952, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x20000, 0x0, 0x0], (29960, 3, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (29968, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (29979, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (29989, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (29999, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (30008, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (30019, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (30029, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (30039, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (30048, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (30059, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (30069, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (30079, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (30088, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (30099, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (30109, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (30119, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (30128, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (30139, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (30149, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (30159, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (30168, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (30179, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (30189, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (30199, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (30208, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (30219, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0), // 4640 tbuffer_store_format_xyz
shape(12, [0x40800000, 0x0, 0x0], (30229, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (30239, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0xc0800000, 0x0, 0x0], (30248, 4, 7), 0b110, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x80800000, 0x0, 0x0], (30259, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x40800000, 0x0, 0x0], (30269, 4, 6), 0b10, 0b11, 0, 0b0, NO_BUS, 0),
shape(12, [0x800000, 0x0, 0x0], (30279, 4, 5), 0b0, 0b11, 0, 0b0, NO_BUS, 0),
shape(4, [0x0, 0x0, 0x0], (30288, 3, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (30291, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (30294, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (30298, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (30302, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xfa, 0xff000000, 0x0], (30308, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), HALVES),
shape(12, [0xe9, 0x0, 0x0], (30317, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (30323, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (30332, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (30334, 2, 0), 0b0, 0b11, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (30336, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), HALVES),
shape(8, [0x0, 0x0, 0x0], (30339, 2, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (30342, 3, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (30347, 3, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (30354, 3, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (30364, 3, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (30368, 3, 3), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (30374, 3, 6), 0b10, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30383, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000e9, 0x0, 0x0], (30389, 4, 4), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0x180000fa, 0xff000000, 0x0], (30397, 4, 7), 0b100, 0b100001, 0, 0b0, bus(2, None), 0),
shape(4, [0x0, 0x0, 0x0], (30408, 3, 0), 0b0, 0b11, 0, 0b0, bus(1, None), 0),
shape(8, [0x0, 0x0, 0x0], (30411, 3, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(12, [0xe9, 0x0, 0x0], (30417, 3, 5), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(12, [0xfa, 0xff000000, 0x0], (30425, 3, 8), 0b1000, 0b100001, 0, 0b0, bus(2, None), 0),
shape(8, [0x0, 0x0, 0x0], (30436, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0), // 4672 v_s_exp_f16
shape(8, [0x0, 0x0, 0x0], (30440, 2, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30444, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30451, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30458, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30463, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30470, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30477, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30483, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30489, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30495, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30501, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30507, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30513, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30519, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30526, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30533, 4, 1), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30538, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30545, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30552, 4, 3), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30559, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30565, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30571, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30577, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
shape(8, [0x18000000, 0x0, 0x0], (30583, 4, 2), 0b0, 0b101, 0, 0b0, bus(2, None), 0),
];

/// Sets of variants.
pub(crate) static SETS: [u64; 46] = [
0xc000000, // 0 buffer_atomic_add
0x2000000, // 1 buffer_atomic_add
0x1e00000, // 2 buffer_atomic_add
0x1fe000, // 3 buffer_atomic_add
0x1f00, // 4 buffer_atomic_add
0xe0, // 5 buffer_atomic_add
0x10, // 6 buffer_atomic_add
0xc, // 7 buffer_atomic_add
0x2, // 8 buffer_atomic_add
0x1, // 9 buffer_atomic_add
0x800, // 10 buffer_atomic_add_f32
0x110000, // 11 buffer_atomic_csub
0x40, // 12 buffer_atomic_pk_add_bf16
0xa0, // 13 buffer_load_dwordx3
0x8, // 14 buffer_load_format_d16_xy
0x4, // 15 buffer_load_format_d16_xy
0x1f1c, // 16 buffer_wbinvl1
0x3, // 17 buffer_wbinvl1
0xe000000, // 18 ds_add_f32
0xf0, // 19 ds_add_f32
0x1f0c, // 20 ds_add_f32
0xee000, // 21 ds_add_src2_f32
0x1ffc, // 22 ds_gws_sema_p
0x8000000, // 23 global_load_tr_b128
0x4000000, // 24 global_load_tr_b128
0x198000, // 25 image_bvh64_intersect_ray
0xf, // 26 image_get_lod
0x1ff0, // 27 s_abs_i32
0x1400000, // 28 s_add_f16
0x8f0, // 29 v_accvgpr_read
0xa00000, // 30 v_add3_nc_u32
0x1000000, // 31 v_add_co_ci_u32
0x800000, // 32 v_add_co_ci_u32
0x400000, // 33 v_add_co_ci_u32
0x200000, // 34 v_add_co_ci_u32
0x1e0000, // 35 v_add_co_ci_u32
0x1e000, // 36 v_add_co_ci_u32
0x1800000, // 37 v_cmp_class_f64
0x600000, // 38 v_cmp_class_f64
0x60, // 39 v_cvt_f32_bf8
0x154000, // 40 v_dot2_f32_f16
0xc00, // 41 v_dot2_f32_f16
0xe00, // 42 v_fma_mix_f32
0xfffe000, // 43 v_illegal
0x100, // 44 v_mad_mix_f32
0x20, // 45 v_mfma_f32_16x16x8_xf32
];

/// The rows in `SLOTS` of each shape.
pub(crate) static LISTS: [u8; 61178] = *include_bytes!("forms/lists.bin");

/// Each one's first word, its shape and its opcode.
pub(crate) static LAYOUTS: [u8; 299184] = *include_bytes!("forms/layouts.bin");

/// Each one's set, its first layout and its count of layouts.
pub(crate) static SPANS: [u8; 74016] = *include_bytes!("forms/spans.bin");

/// Each one's start in the text (three bytes), its length (one), its first span and its count of spans.
pub(crate) static NAMES: [u8; 24704] = *include_bytes!("forms/names.bin");

/// The rows of `NAMES` by their hash, counted from 1.
pub(crate) static INDEX: [u8; 16384] = *include_bytes!("forms/index.bin");

/// The mnemonics end to end. A pair has a space between its two.
pub(crate) static TEXT: &str = "\
buffer_atomic_add\
buffer_atomic_add_f32\
buffer_atomic_add_f64\
buffer_atomic_add_u32\
buffer_atomic_add_u64\
buffer_atomic_add_x2\
buffer_atomic_and\
buffer_atomic_and_b32\
buffer_atomic_and_b64\
buffer_atomic_and_x2\
buffer_atomic_cmpswap\
buffer_atomic_cmpswap_b32\
buffer_atomic_cmpswap_b64\
buffer_atomic_cmpswap_f32\
buffer_atomic_cmpswap_x2\
buffer_atomic_cond_sub_u32\
buffer_atomic_csub\
buffer_atomic_csub_u32\
buffer_atomic_dec\
buffer_atomic_dec_u32\
buffer_atomic_dec_u64\
buffer_atomic_dec_x2\
buffer_atomic_fcmpswap\
buffer_atomic_fcmpswap_x2\
buffer_atomic_fmax\
buffer_atomic_fmax_x2\
buffer_atomic_fmin\
buffer_atomic_fmin_x2\
buffer_atomic_inc\
buffer_atomic_inc_u32\
buffer_atomic_inc_u64\
buffer_atomic_inc_x2\
buffer_atomic_max_f32\
buffer_atomic_max_f64\
buffer_atomic_max_i32\
buffer_atomic_max_i64\
buffer_atomic_max_num_f32\
buffer_atomic_max_num_f64\
buffer_atomic_max_u32\
buffer_atomic_max_u64\
buffer_atomic_min_f32\
buffer_atomic_min_f64\
buffer_atomic_min_i32\
buffer_atomic_min_i64\
buffer_atomic_min_num_f32\
buffer_atomic_min_num_f64\
buffer_atomic_min_u32\
buffer_atomic_min_u64\
buffer_atomic_or\
buffer_atomic_or_b32\
buffer_atomic_or_b64\
buffer_atomic_or_x2\
buffer_atomic_pk_add_bf16\
buffer_atomic_pk_add_f16\
buffer_atomic_smax\
buffer_atomic_smax_x2\
buffer_atomic_smin\
buffer_atomic_smin_x2\
buffer_atomic_sub\
buffer_atomic_sub_clamp_u32\
buffer_atomic_sub_u32\
buffer_atomic_sub_u64\
buffer_atomic_sub_x2\
buffer_atomic_swap\
buffer_atomic_swap_b32\
buffer_atomic_swap_b64\
buffer_atomic_swap_x2\
buffer_atomic_umax\
buffer_atomic_umax_x2\
buffer_atomic_umin\
buffer_atomic_umin_x2\
buffer_atomic_xor\
buffer_atomic_xor_b32\
buffer_atomic_xor_b64\
buffer_atomic_xor_x2\
buffer_gl0_inv\
buffer_gl1_inv\
buffer_inv\
buffer_invl2\
buffer_load_b128\
buffer_load_b32\
buffer_load_b64\
buffer_load_b96\
buffer_load_d16_b16\
buffer_load_d16_format_x\
buffer_load_d16_format_xy\
buffer_load_d16_format_xyz\
buffer_load_d16_format_xyzw\
buffer_load_d16_hi_b16\
buffer_load_d16_hi_format_x\
buffer_load_d16_hi_i8\
buffer_load_d16_hi_u8\
buffer_load_d16_i8\
buffer_load_d16_u8\
buffer_load_dword\
buffer_load_dwordx2\
buffer_load_dwordx3\
buffer_load_dwordx4\
buffer_load_format_d16_hi_x\
buffer_load_format_d16_x\
buffer_load_format_d16_xy\
buffer_load_format_d16_xyz\
buffer_load_format_d16_xyzw\
buffer_load_format_x\
buffer_load_format_xy\
buffer_load_format_xyz\
buffer_load_format_xyzw\
buffer_load_i16\
buffer_load_i8\
buffer_load_sbyte\
buffer_load_sbyte_d16\
buffer_load_sbyte_d16_hi\
buffer_load_short_d16\
buffer_load_short_d16_hi\
buffer_load_sshort\
buffer_load_u16\
buffer_load_u8\
buffer_load_ubyte\
buffer_load_ubyte_d16\
buffer_load_ubyte_d16_hi\
buffer_load_ushort\
buffer_store_b128\
buffer_store_b16\
buffer_store_b32\
buffer_store_b64\
buffer_store_b8\
buffer_store_b96\
buffer_store_byte\
buffer_store_byte_d16_hi\
buffer_store_d16_format_x\
buffer_store_d16_format_xy\
buffer_store_d16_format_xyz\
buffer_store_d16_format_xyzw\
buffer_store_d16_hi_b16\
buffer_store_d16_hi_b8\
buffer_store_d16_hi_format_x\
buffer_store_dword\
buffer_store_dwordx2\
buffer_store_dwordx3\
buffer_store_dwordx4\
buffer_store_format_d16_hi_x\
buffer_store_format_d16_x\
buffer_store_format_d16_xy\
buffer_store_format_d16_xyz\
buffer_store_format_d16_xyzw\
buffer_store_format_x\
buffer_store_format_xy\
buffer_store_format_xyz\
buffer_store_format_xyzw\
buffer_store_lds_dword\
buffer_store_short\
buffer_store_short_d16_hi\
buffer_wbinvl1\
buffer_wbinvl1_sc\
buffer_wbinvl1_vol\
buffer_wbl2\
bvh64_intersect_ray\
bvh8_intersect_ray\
bvh_dual_intersect_ray\
bvh_intersect_ray\
cluster_load_async_to_lds_b128\
cluster_load_async_to_lds_b32\
cluster_load_async_to_lds_b64\
cluster_load_async_to_lds_b8\
cluster_load_b128\
cluster_load_b32\
cluster_load_b64\
ds_add_f32\
ds_add_f64\
ds_add_gs_reg_rtn\
ds_add_rtn_f32\
ds_add_rtn_f64\
ds_add_rtn_u32\
ds_add_rtn_u64\
ds_add_src2_f32\
ds_add_src2_u32\
ds_add_src2_u64\
ds_add_u32\
ds_add_u64\
ds_and_b32\
ds_and_b64\
ds_and_rtn_b32\
ds_and_rtn_b64\
ds_and_src2_b32\
ds_and_src2_b64\
ds_append\
ds_atomic_async_barrier_arrive_b64\
ds_atomic_barrier_arrive_rtn_b64\
ds_bpermute_b32\
ds_bpermute_fi_b32\
ds_bvh_stack_push4_pop1_rtn_b32\
ds_bvh_stack_push8_pop1_rtn_b32\
ds_bvh_stack_push8_pop2_rtn_b64\
ds_bvh_stack_rtn_b32\
ds_cmpst_b32\
ds_cmpst_b64\
ds_cmpst_f32\
ds_cmpst_f64\
ds_cmpst_rtn_b32\
ds_cmpst_rtn_b64\
ds_cmpst_rtn_f32\
ds_cmpst_rtn_f64\
ds_cmpstore_b32\
ds_cmpstore_b64\
ds_cmpstore_f32\
ds_cmpstore_f64\
ds_cmpstore_rtn_b32\
ds_cmpstore_rtn_b64\
ds_cmpstore_rtn_f32\
ds_cmpstore_rtn_f64\
ds_cond_sub_rtn_u32\
ds_cond_sub_u32\
ds_condxchg32_rtn_b64\
ds_consume\
ds_dec_rtn_u32\
ds_dec_rtn_u64\
ds_dec_src2_u32\
ds_dec_src2_u64\
ds_dec_u32\
ds_dec_u64\
ds_direct_load\
ds_gws_barrier\
ds_gws_init\
ds_gws_sema_br\
ds_gws_sema_p\
ds_gws_sema_release_all\
ds_gws_sema_v\
ds_inc_rtn_u32\
ds_inc_rtn_u64\
ds_inc_src2_u32\
ds_inc_src2_u64\
ds_inc_u32\
ds_inc_u64\
ds_load_2addr_b32\
ds_load_2addr_b64\
ds_load_2addr_stride64_b32\
ds_load_2addr_stride64_b64\
ds_load_addtid_b32\
ds_load_b128\
ds_load_b128_tr_b16\
ds_load_b32\
ds_load_b64\
ds_load_b64_tr_b4\
ds_load_b64_tr_b8\
ds_load_b96\
ds_load_b96_tr_b6\
ds_load_i16\
ds_load_i8\
ds_load_i8_d16\
ds_load_i8_d16_hi\
ds_load_tr16_b128\
ds_load_tr4_b64\
ds_load_tr6_b96\
ds_load_tr8_b64\
ds_load_tr_b128\
ds_load_tr_b64\
ds_load_u16\
ds_load_u16_d16\
ds_load_u16_d16_hi\
ds_load_u8\
ds_load_u8_d16\
ds_load_u8_d16_hi\
ds_max_f32\
ds_max_f64\
ds_max_i32\
ds_max_i64\
ds_max_num_f32\
ds_max_num_f64\
ds_max_num_rtn_f32\
ds_max_num_rtn_f64\
ds_max_rtn_f32\
ds_max_rtn_f64\
ds_max_rtn_i32\
ds_max_rtn_i64\
ds_max_rtn_u32\
ds_max_rtn_u64\
ds_max_src2_f32\
ds_max_src2_f64\
ds_max_src2_i32\
ds_max_src2_i64\
ds_max_src2_u32\
ds_max_src2_u64\
ds_max_u32\
ds_max_u64\
ds_min_f32\
ds_min_f64\
ds_min_i32\
ds_min_i64\
ds_min_num_f32\
ds_min_num_f64\
ds_min_num_rtn_f32\
ds_min_num_rtn_f64\
ds_min_rtn_f32\
ds_min_rtn_f64\
ds_min_rtn_i32\
ds_min_rtn_i64\
ds_min_rtn_u32\
ds_min_rtn_u64\
ds_min_src2_f32\
ds_min_src2_f64\
ds_min_src2_i32\
ds_min_src2_i64\
ds_min_src2_u32\
ds_min_src2_u64\
ds_min_u32\
ds_min_u64\
ds_mskor_b32\
ds_mskor_b64\
ds_mskor_rtn_b32\
ds_mskor_rtn_b64\
ds_nop\
ds_or_b32\
ds_or_b64\
ds_or_rtn_b32\
ds_or_rtn_b64\
ds_or_src2_b32\
ds_or_src2_b64\
ds_ordered_count\
ds_param_load\
ds_permute_b32\
ds_pk_add_bf16\
ds_pk_add_f16\
ds_pk_add_rtn_bf16\
ds_pk_add_rtn_f16\
ds_read2_b32\
ds_read2_b64\
ds_read2st64_b32\
ds_read2st64_b64\
ds_read_addtid_b32\
ds_read_b128\
ds_read_b32\
ds_read_b64\
ds_read_b64_tr_b16\
ds_read_b64_tr_b4\
ds_read_b64_tr_b8\
ds_read_b96\
ds_read_b96_tr_b6\
ds_read_i16\
ds_read_i8\
ds_read_i8_d16\
ds_read_i8_d16_hi\
ds_read_u16\
ds_read_u16_d16\
ds_read_u16_d16_hi\
ds_read_u8\
ds_read_u8_d16\
ds_read_u8_d16_hi\
ds_rsub_rtn_u32\
ds_rsub_rtn_u64\
ds_rsub_src2_u32\
ds_rsub_src2_u64\
ds_rsub_u32\
ds_rsub_u64\
ds_store_2addr_b32\
ds_store_2addr_b64\
ds_store_2addr_stride64_b32\
ds_store_2addr_stride64_b64\
ds_store_addtid_b32\
ds_store_b128\
ds_store_b16\
ds_store_b16_d16_hi\
ds_store_b32\
ds_store_b64\
ds_store_b8\
ds_store_b8_d16_hi\
ds_store_b96\
ds_storexchg_2addr_rtn_b32\
ds_storexchg_2addr_rtn_b64\
ds_storexchg_2addr_stride64_rtn_b32\
ds_storexchg_2addr_stride64_rtn_b64\
ds_storexchg_rtn_b32\
ds_storexchg_rtn_b64\
ds_sub_clamp_rtn_u32\
ds_sub_clamp_u32\
ds_sub_gs_reg_rtn\
ds_sub_rtn_u32\
ds_sub_rtn_u64\
ds_sub_src2_u32\
ds_sub_src2_u64\
ds_sub_u32\
ds_sub_u64\
ds_subrev_rtn_u32\
ds_subrev_rtn_u64\
ds_subrev_u32\
ds_subrev_u64\
ds_swizzle_b32\
ds_wrap_rtn_b32\
ds_write2_b32\
ds_write2_b64\
ds_write2st64_b32\
ds_write2st64_b64\
ds_write_addtid_b32\
ds_write_b128\
ds_write_b16\
ds_write_b16_d16_hi\
ds_write_b32\
ds_write_b64\
ds_write_b8\
ds_write_b8_d16_hi\
ds_write_b96\
ds_write_src2_b32\
ds_write_src2_b64\
ds_wrxchg2_rtn_b32\
ds_wrxchg2_rtn_b64\
ds_wrxchg2st64_rtn_b32\
ds_wrxchg2st64_rtn_b64\
ds_wrxchg_rtn_b32\
ds_wrxchg_rtn_b64\
ds_xor_b32\
ds_xor_b64\
ds_xor_rtn_b32\
ds_xor_rtn_b64\
ds_xor_src2_b32\
ds_xor_src2_b64\
exp\
export\
flat_atomic_add\
flat_atomic_add_f32\
flat_atomic_add_f64\
flat_atomic_add_u32\
flat_atomic_add_u64\
flat_atomic_add_x2\
flat_atomic_and\
flat_atomic_and_b32\
flat_atomic_and_b64\
flat_atomic_and_x2\
flat_atomic_cmpswap\
flat_atomic_cmpswap_b32\
flat_atomic_cmpswap_b64\
flat_atomic_cmpswap_f32\
flat_atomic_cmpswap_x2\
flat_atomic_cond_sub_u32\
flat_atomic_csub_u32\
flat_atomic_dec\
flat_atomic_dec_u32\
flat_atomic_dec_u64\
flat_atomic_dec_x2\
flat_atomic_fcmpswap\
flat_atomic_fcmpswap_x2\
flat_atomic_fmax\
flat_atomic_fmax_x2\
flat_atomic_fmin\
flat_atomic_fmin_x2\
flat_atomic_inc\
flat_atomic_inc_u32\
flat_atomic_inc_u64\
flat_atomic_inc_x2\
flat_atomic_max_f32\
flat_atomic_max_f64\
flat_atomic_max_i32\
flat_atomic_max_i64\
flat_atomic_max_num_f32\
flat_atomic_max_num_f64\
flat_atomic_max_u32\
flat_atomic_max_u64\
flat_atomic_min_f32\
flat_atomic_min_f64\
flat_atomic_min_i32\
flat_atomic_min_i64\
flat_atomic_min_num_f32\
flat_atomic_min_num_f64\
flat_atomic_min_u32\
flat_atomic_min_u64\
flat_atomic_or\
flat_atomic_or_b32\
flat_atomic_or_b64\
flat_atomic_or_x2\
flat_atomic_pk_add_bf16\
flat_atomic_pk_add_f16\
flat_atomic_smax\
flat_atomic_smax_x2\
flat_atomic_smin\
flat_atomic_smin_x2\
flat_atomic_sub\
flat_atomic_sub_clamp_u32\
flat_atomic_sub_u32\
flat_atomic_sub_u64\
flat_atomic_sub_x2\
flat_atomic_swap\
flat_atomic_swap_b32\
flat_atomic_swap_b64\
flat_atomic_swap_x2\
flat_atomic_umax\
flat_atomic_umax_x2\
flat_atomic_umin\
flat_atomic_umin_x2\
flat_atomic_xor\
flat_atomic_xor_b32\
flat_atomic_xor_b64\
flat_atomic_xor_x2\
flat_load_b128\
flat_load_b32\
flat_load_b64\
flat_load_b96\
flat_load_d16_b16\
flat_load_d16_hi_b16\
flat_load_d16_hi_i8\
flat_load_d16_hi_u8\
flat_load_d16_i8\
flat_load_d16_u8\
flat_load_dword\
flat_load_dwordx2\
flat_load_dwordx3\
flat_load_dwordx4\
flat_load_i16\
flat_load_i8\
flat_load_monitor_b128\
flat_load_monitor_b32\
flat_load_monitor_b64\
flat_load_sbyte\
flat_load_sbyte_d16\
flat_load_sbyte_d16_hi\
flat_load_short_d16\
flat_load_short_d16_hi\
flat_load_sshort\
flat_load_u16\
flat_load_u8\
flat_load_ubyte\
flat_load_ubyte_d16\
flat_load_ubyte_d16_hi\
flat_load_ushort\
flat_prefetch_b8\
flat_store_b128\
flat_store_b16\
flat_store_b32\
flat_store_b64\
flat_store_b8\
flat_store_b96\
flat_store_byte\
flat_store_byte_d16_hi\
flat_store_d16_hi_b16\
flat_store_d16_hi_b8\
flat_store_dword\
flat_store_dwordx2\
flat_store_dwordx3\
flat_store_dwordx4\
flat_store_short\
flat_store_short_d16_hi\
global_atomic_add\
global_atomic_add_f32\
global_atomic_add_f64\
global_atomic_add_u32\
global_atomic_add_u64\
global_atomic_add_x2\
global_atomic_and\
global_atomic_and_b32\
global_atomic_and_b64\
global_atomic_and_x2\
global_atomic_cmpswap\
global_atomic_cmpswap_b32\
global_atomic_cmpswap_b64\
global_atomic_cmpswap_f32\
global_atomic_cmpswap_x2\
global_atomic_cond_sub_u32\
global_atomic_csub\
global_atomic_csub_u32\
global_atomic_dec\
global_atomic_dec_u32\
global_atomic_dec_u64\
global_atomic_dec_x2\
global_atomic_fcmpswap\
global_atomic_fcmpswap_x2\
global_atomic_fmax\
global_atomic_fmax_x2\
global_atomic_fmin\
global_atomic_fmin_x2\
global_atomic_inc\
global_atomic_inc_u32\
global_atomic_inc_u64\
global_atomic_inc_x2\
global_atomic_max_f32\
global_atomic_max_f64\
global_atomic_max_i32\
global_atomic_max_i64\
global_atomic_max_num_f32\
global_atomic_max_num_f64\
global_atomic_max_u32\
global_atomic_max_u64\
global_atomic_min_f32\
global_atomic_min_f64\
global_atomic_min_i32\
global_atomic_min_i64\
global_atomic_min_num_f32\
global_atomic_min_num_f64\
global_atomic_min_u32\
global_atomic_min_u64\
global_atomic_or\
global_atomic_or_b32\
global_atomic_or_b64\
global_atomic_or_x2\
global_atomic_ordered_add_b64\
global_atomic_pk_add_bf16\
global_atomic_pk_add_f16\
global_atomic_smax\
global_atomic_smax_x2\
global_atomic_smin\
global_atomic_smin_x2\
global_atomic_sub\
global_atomic_sub_clamp_u32\
global_atomic_sub_u32\
global_atomic_sub_u64\
global_atomic_sub_x2\
global_atomic_swap\
global_atomic_swap_b32\
global_atomic_swap_b64\
global_atomic_swap_x2\
global_atomic_umax\
global_atomic_umax_x2\
global_atomic_umin\
global_atomic_umin_x2\
global_atomic_xor\
global_atomic_xor_b32\
global_atomic_xor_b64\
global_atomic_xor_x2\
global_inv\
global_load_addtid_b32\
global_load_async_to_lds_b128\
global_load_async_to_lds_b32\
global_load_async_to_lds_b64\
global_load_async_to_lds_b8\
global_load_b128\
global_load_b128_tr_b16\
global_load_b32\
global_load_b64\
global_load_b64_tr_b4\
global_load_b64_tr_b8\
global_load_b96\
global_load_b96_tr_b6\
global_load_block\
global_load_d16_b16\
global_load_d16_hi_b16\
global_load_d16_hi_i8\
global_load_d16_hi_u8\
global_load_d16_i8\
global_load_d16_u8\
global_load_dword\
global_load_dword_addtid\
global_load_dwordx2\
global_load_dwordx3\
global_load_dwordx4\
global_load_i16\
global_load_i8\
global_load_lds_dword\
global_load_lds_dwordx3\
global_load_lds_dwordx4\
global_load_lds_sbyte\
global_load_lds_sshort\
global_load_lds_ubyte\
global_load_lds_ushort\
global_load_monitor_b128\
global_load_monitor_b32\
global_load_monitor_b64\
global_load_sbyte\
global_load_sbyte_d16\
global_load_sbyte_d16_hi\
global_load_short_d16\
global_load_short_d16_hi\
global_load_sshort\
global_load_tr16_b128\
global_load_tr4_b64\
global_load_tr6_b96\
global_load_tr8_b64\
global_load_tr_b128\
global_load_tr_b64\
global_load_u16\
global_load_u8\
global_load_ubyte\
global_load_ubyte_d16\
global_load_ubyte_d16_hi\
global_load_ushort\
global_prefetch_b8\
global_store_addtid_b32\
global_store_async_from_lds_b128\
global_store_async_from_lds_b32\
global_store_async_from_lds_b64\
global_store_async_from_lds_b8\
global_store_b128\
global_store_b16\
global_store_b32\
global_store_b64\
global_store_b8\
global_store_b96\
global_store_block\
global_store_byte\
global_store_byte_d16_hi\
global_store_d16_hi_b16\
global_store_d16_hi_b8\
global_store_dword\
global_store_dword_addtid\
global_store_dwordx2\
global_store_dwordx3\
global_store_dwordx4\
global_store_short\
global_store_short_d16_hi\
global_wb\
global_wbinv\
image_atomic_add\
image_atomic_add_flt\
image_atomic_add_uint\
image_atomic_and\
image_atomic_cmpswap\
image_atomic_dec\
image_atomic_dec_uint\
image_atomic_fcmpswap\
image_atomic_fmax\
image_atomic_fmin\
image_atomic_inc\
image_atomic_inc_uint\
image_atomic_max_flt\
image_atomic_max_int\
image_atomic_max_num_flt\
image_atomic_max_uint\
image_atomic_min_flt\
image_atomic_min_int\
image_atomic_min_num_flt\
image_atomic_min_uint\
image_atomic_or\
image_atomic_pk_add_bf16\
image_atomic_pk_add_f16\
image_atomic_rsub\
image_atomic_smax\
image_atomic_smin\
image_atomic_sub\
image_atomic_sub_uint\
image_atomic_swap\
image_atomic_umax\
image_atomic_umin\
image_atomic_xor\
image_bvh64_intersect_ray\
image_bvh8_intersect_ray\
image_bvh_dual_intersect_ray\
image_bvh_intersect_ray\
image_gather4\
image_gather4_b\
image_gather4_b_cl\
image_gather4_b_cl_o\
image_gather4_b_o\
image_gather4_c\
image_gather4_c_b\
image_gather4_c_b_cl\
image_gather4_c_b_cl_o\
image_gather4_c_b_o\
image_gather4_c_cl\
image_gather4_c_cl_o\
image_gather4_c_l\
image_gather4_c_l_o\
image_gather4_c_lz\
image_gather4_c_lz_o\
image_gather4_c_o\
image_gather4_cl\
image_gather4_cl_o\
image_gather4_l\
image_gather4_l_o\
image_gather4_lz\
image_gather4_lz_o\
image_gather4_o\
image_gather4h\
image_get_lod\
image_get_resinfo\
image_load\
image_load_mip\
image_load_mip_pck\
image_load_mip_pck_sgn\
image_load_pck\
image_load_pck_sgn\
image_msaa_load\
image_sample\
image_sample_b\
image_sample_b_cl\
image_sample_b_cl_o\
image_sample_b_o\
image_sample_c\
image_sample_c_b\
image_sample_c_b_cl\
image_sample_c_b_cl_o\
image_sample_c_b_o\
image_sample_c_cd\
image_sample_c_cd_cl\
image_sample_c_cd_cl_g16\
image_sample_c_cd_cl_o\
image_sample_c_cd_cl_o_g16\
image_sample_c_cd_g16\
image_sample_c_cd_o\
image_sample_c_cd_o_g16\
image_sample_c_cl\
image_sample_c_cl_o\
image_sample_c_d\
image_sample_c_d_cl\
image_sample_c_d_cl_g16\
image_sample_c_d_cl_o\
image_sample_c_d_cl_o_g16\
image_sample_c_d_g16\
image_sample_c_d_o\
image_sample_c_d_o_g16\
image_sample_c_l\
image_sample_c_l_o\
image_sample_c_lz\
image_sample_c_lz_o\
image_sample_c_o\
image_sample_cd\
image_sample_cd_cl\
image_sample_cd_cl_g16\
image_sample_cd_cl_o\
image_sample_cd_cl_o_g16\
image_sample_cd_g16\
image_sample_cd_o\
image_sample_cd_o_g16\
image_sample_cl\
image_sample_cl_o\
image_sample_d\
image_sample_d_cl\
image_sample_d_cl_g16\
image_sample_d_cl_o\
image_sample_d_cl_o_g16\
image_sample_d_g16\
image_sample_d_o\
image_sample_d_o_g16\
image_sample_l\
image_sample_l_o\
image_sample_lz\
image_sample_lz_o\
image_sample_o\
image_store\
image_store_mip\
image_store_mip_pck\
image_store_pck\
lds_direct_load\
lds_param_load\
s_abs_i32\
s_absdiff_i32\
s_add_co_ci_u32\
s_add_co_i32\
s_add_co_u32\
s_add_f16\
s_add_f32\
s_add_i32\
s_add_nc_u64\
s_add_pc_i64\
s_add_u32\
s_add_u64\
s_addc_u32\
s_addk_co_i32\
s_addk_i32\
s_alloc_vgpr\
s_and_b32\
s_and_b64\
s_and_not0_saveexec_b32\
s_and_not0_saveexec_b64\
s_and_not0_wrexec_b32\
s_and_not0_wrexec_b64\
s_and_not1_b32\
s_and_not1_b64\
s_and_not1_saveexec_b32\
s_and_not1_saveexec_b64\
s_and_not1_wrexec_b32\
s_and_not1_wrexec_b64\
s_and_saveexec_b32\
s_and_saveexec_b64\
s_andn1_saveexec_b32\
s_andn1_saveexec_b64\
s_andn1_wrexec_b32\
s_andn1_wrexec_b64\
s_andn2_b32\
s_andn2_b64\
s_andn2_saveexec_b32\
s_andn2_saveexec_b64\
s_andn2_wrexec_b32\
s_andn2_wrexec_b64\
s_ashr_i32\
s_ashr_i64\
s_atc_probe\
s_atc_probe_buffer\
s_atomic_add\
s_atomic_add_x2\
s_atomic_and\
s_atomic_and_x2\
s_atomic_cmpswap\
s_atomic_cmpswap_x2\
s_atomic_dec\
s_atomic_dec_x2\
s_atomic_inc\
s_atomic_inc_x2\
s_atomic_or\
s_atomic_or_x2\
s_atomic_smax\
s_atomic_smax_x2\
s_atomic_smin\
s_atomic_smin_x2\
s_atomic_sub\
s_atomic_sub_x2\
s_atomic_swap\
s_atomic_swap_x2\
s_atomic_umax\
s_atomic_umax_x2\
s_atomic_umin\
s_atomic_umin_x2\
s_atomic_xor\
s_atomic_xor_x2\
s_barrier\
s_barrier_init\
s_barrier_join\
s_barrier_leave\
s_barrier_signal\
s_barrier_signal_isfirst\
s_barrier_wait\
s_bcnt0_i32_b32\
s_bcnt0_i32_b64\
s_bcnt1_i32_b32\
s_bcnt1_i32_b64\
s_bfe_i32\
s_bfe_i64\
s_bfe_u32\
s_bfe_u64\
s_bfm_b32\
s_bfm_b64\
s_bitcmp0_b32\
s_bitcmp0_b64\
s_bitcmp1_b32\
s_bitcmp1_b64\
s_bitreplicate_b64_b32\
s_bitset0_b32\
s_bitset0_b64\
s_bitset1_b32\
s_bitset1_b64\
s_branch\
s_brev_b32\
s_brev_b64\
s_buffer_atomic_add\
s_buffer_atomic_add_x2\
s_buffer_atomic_and\
s_buffer_atomic_and_x2\
s_buffer_atomic_cmpswap\
s_buffer_atomic_cmpswap_x2\
s_buffer_atomic_dec\
s_buffer_atomic_dec_x2\
s_buffer_atomic_inc\
s_buffer_atomic_inc_x2\
s_buffer_atomic_or\
s_buffer_atomic_or_x2\
s_buffer_atomic_smax\
s_buffer_atomic_smax_x2\
s_buffer_atomic_smin\
s_buffer_atomic_smin_x2\
s_buffer_atomic_sub\
s_buffer_atomic_sub_x2\
s_buffer_atomic_swap\
s_buffer_atomic_swap_x2\
s_buffer_atomic_umax\
s_buffer_atomic_umax_x2\
s_buffer_atomic_umin\
s_buffer_atomic_umin_x2\
s_buffer_atomic_xor\
s_buffer_atomic_xor_x2\
s_buffer_load_b128\
s_buffer_load_b256\
s_buffer_load_b32\
s_buffer_load_b512\
s_buffer_load_b64\
s_buffer_load_b96\
s_buffer_load_dword\
s_buffer_load_dwordx16\
s_buffer_load_dwordx2\
s_buffer_load_dwordx4\
s_buffer_load_dwordx8\
s_buffer_load_i16\
s_buffer_load_i8\
s_buffer_load_u16\
s_buffer_load_u8\
s_buffer_prefetch_data\
s_buffer_store_dword\
s_buffer_store_dwordx2\
s_buffer_store_dwordx4\
s_call_b64\
s_call_i64\
s_cbranch_cdbgsys\
s_cbranch_cdbgsys_and_user\
s_cbranch_cdbgsys_or_user\
s_cbranch_cdbguser\
s_cbranch_execnz\
s_cbranch_execz\
s_cbranch_g_fork\
s_cbranch_i_fork\
s_cbranch_join\
s_cbranch_scc0\
s_cbranch_scc1\
s_cbranch_vccnz\
s_cbranch_vccz\
s_ceil_f16\
s_ceil_f32\
s_clause\
s_cls_i32\
s_cls_i32_i64\
s_clz_i32_u32\
s_clz_i32_u64\
s_cmov_b32\
s_cmov_b64\
s_cmovk_i32\
s_cmp_eq_f16\
s_cmp_eq_f32\
s_cmp_eq_i32\
s_cmp_eq_u32\
s_cmp_eq_u64\
s_cmp_ge_f16\
s_cmp_ge_f32\
s_cmp_ge_i32\
s_cmp_ge_u32\
s_cmp_gt_f16\
s_cmp_gt_f32\
s_cmp_gt_i32\
s_cmp_gt_u32\
s_cmp_le_f16\
s_cmp_le_f32\
s_cmp_le_i32\
s_cmp_le_u32\
s_cmp_lg_f16\
s_cmp_lg_f32\
s_cmp_lg_i32\
s_cmp_lg_u32\
s_cmp_lg_u64\
s_cmp_lt_f16\
s_cmp_lt_f32\
s_cmp_lt_i32\
s_cmp_lt_u32\
s_cmp_neq_f16\
s_cmp_neq_f32\
s_cmp_nge_f16\
s_cmp_nge_f32\
s_cmp_ngt_f16\
s_cmp_ngt_f32\
s_cmp_nle_f16\
s_cmp_nle_f32\
s_cmp_nlg_f16\
s_cmp_nlg_f32\
s_cmp_nlt_f16\
s_cmp_nlt_f32\
s_cmp_o_f16\
s_cmp_o_f32\
s_cmp_u_f16\
s_cmp_u_f32\
s_cmpk_eq_i32\
s_cmpk_eq_u32\
s_cmpk_ge_i32\
s_cmpk_ge_u32\
s_cmpk_gt_i32\
s_cmpk_gt_u32\
s_cmpk_le_i32\
s_cmpk_le_u32\
s_cmpk_lg_i32\
s_cmpk_lg_u32\
s_cmpk_lt_i32\
s_cmpk_lt_u32\
s_code_end\
s_cselect_b32\
s_cselect_b64\
s_ctz_i32_b32\
s_ctz_i32_b64\
s_cvt_f16_f32\
s_cvt_f32_f16\
s_cvt_f32_i32\
s_cvt_f32_u32\
s_cvt_hi_f32_f16\
s_cvt_i32_f32\
s_cvt_pk_rtz_f16_f32\
s_cvt_u32_f32\
s_dcache_discard\
s_dcache_discard_x2\
s_dcache_inv\
s_dcache_inv_vol\
s_dcache_wb\
s_dcache_wb_vol\
s_decperflevel\
s_delay_alu\
s_denorm_mode\
s_endpgm\
s_endpgm_ordered_ps_done\
s_endpgm_saved\
s_ff0_i32_b32\
s_ff0_i32_b64\
s_ff1_i32_b32\
s_ff1_i32_b64\
s_flbit_i32\
s_flbit_i32_b32\
s_flbit_i32_b64\
s_flbit_i32_i64\
s_floor_f16\
s_floor_f32\
s_fmaak_f32\
s_fmac_f16\
s_fmac_f32\
s_fmamk_f32\
s_get_barrier_state\
s_get_pc_i64\
s_get_shader_cycles_u64\
s_get_waveid_in_workgroup\
s_getpc_b64\
s_getreg_b32\
s_gl1_inv\
s_icache_inv\
s_incperflevel\
s_inst_prefetch\
s_load_b128\
s_load_b256\
s_load_b32\
s_load_b512\
s_load_b64\
s_load_b96\
s_load_dword\
s_load_dwordx16\
s_load_dwordx2\
s_load_dwordx4\
s_load_dwordx8\
s_load_i16\
s_load_i8\
s_load_u16\
s_load_u8\
s_lshl1_add_u32\
s_lshl2_add_u32\
s_lshl3_add_u32\
s_lshl4_add_u32\
s_lshl_b32\
s_lshl_b64\
s_lshr_b32\
s_lshr_b64\
s_max_f16\
s_max_f32\
s_max_i32\
s_max_num_f16\
s_max_num_f32\
s_max_u32\
s_maximum_f16\
s_maximum_f32\
s_memrealtime\
s_memtime\
s_min_f16\
s_min_f32\
s_min_i32\
s_min_num_f16\
s_min_num_f32\
s_min_u32\
s_minimum_f16\
s_minimum_f32\
s_monitor_sleep\
s_mov_b32\
s_mov_b64\
s_movk_i32\
s_movreld_b32\
s_movreld_b64\
s_movrels_b32\
s_movrels_b64\
s_movrelsd_2_b32\
s_mul_f16\
s_mul_f32\
s_mul_hi_i32\
s_mul_hi_u32\
s_mul_i32\
s_mul_u64\
s_mulk_i32\
s_nand_b32\
s_nand_b64\
s_nand_saveexec_b32\
s_nand_saveexec_b64\
s_nop\
s_nor_b32\
s_nor_b64\
s_nor_saveexec_b32\
s_nor_saveexec_b64\
s_not_b32\
s_not_b64\
s_or_b32\
s_or_b64\
s_or_not0_saveexec_b32\
s_or_not0_saveexec_b64\
s_or_not1_b32\
s_or_not1_b64\
s_or_not1_saveexec_b32\
s_or_not1_saveexec_b64\
s_or_saveexec_b32\
s_or_saveexec_b64\
s_orn1_saveexec_b32\
s_orn1_saveexec_b64\
s_orn2_b32\
s_orn2_b64\
s_orn2_saveexec_b32\
s_orn2_saveexec_b64\
s_pack_hh_b32_b16\
s_pack_hl_b32_b16\
s_pack_lh_b32_b16\
s_pack_ll_b32_b16\
s_prefetch_data\
s_prefetch_data_pc_rel\
s_prefetch_inst\
s_prefetch_inst_pc_rel\
s_quadmask_b32\
s_quadmask_b64\
s_rfe_b64\
s_rfe_i64\
s_rfe_restore_b64\
s_rndne_f16\
s_rndne_f32\
s_round_mode\
s_scratch_load_dword\
s_scratch_load_dwordx2\
s_scratch_load_dwordx4\
s_scratch_store_dword\
s_scratch_store_dwordx2\
s_scratch_store_dwordx4\
s_sendmsg\
s_sendmsg_rtn_b32\
s_sendmsg_rtn_b64\
s_sendmsghalt\
s_set_gpr_idx_idx\
s_set_gpr_idx_mode\
s_set_gpr_idx_off\
s_set_gpr_idx_on\
s_set_inst_prefetch_distance\
s_set_pc_i64\
s_set_vgpr_msb\
s_sethalt\
s_setkill\
s_setpc_b64\
s_setprio\
s_setprio_inc_wg\
s_setreg_b32\
s_setreg_imm32_b32\
s_setvskip\
s_sext_i32_i16\
s_sext_i32_i8\
s_sleep\
s_sleep_var\
s_store_dword\
s_store_dwordx2\
s_store_dwordx4\
s_sub_co_ci_u32\
s_sub_co_i32\
s_sub_co_u32\
s_sub_f16\
s_sub_f32\
s_sub_i32\
s_sub_nc_u64\
s_sub_u32\
s_sub_u64\
s_subb_u32\
s_subvector_loop_begin\
s_subvector_loop_end\
s_swap_pc_i64\
s_swappc_b64\
s_trap\
s_trunc_f16\
s_trunc_f32\
s_ttracedata\
s_ttracedata_imm\
s_version\
s_wait_alu\
s_wait_asynccnt\
s_wait_bvhcnt\
s_wait_dscnt\
s_wait_event\
s_wait_expcnt\
s_wait_idle\
s_wait_kmcnt\
s_wait_loadcnt\
s_wait_loadcnt_dscnt\
s_wait_samplecnt\
s_wait_storecnt\
s_wait_storecnt_dscnt\
s_wait_tensorcnt\
s_wait_xcnt\
s_waitcnt\
s_waitcnt_depctr\
s_waitcnt_expcnt\
s_waitcnt_lgkmcnt\
s_waitcnt_vmcnt\
s_waitcnt_vscnt\
s_wakeup\
s_wakeup_barrier\
s_wqm_b32\
s_wqm_b64\
s_xnor_b32\
s_xnor_b64\
s_xnor_saveexec_b32\
s_xnor_saveexec_b64\
s_xor_b32\
s_xor_b64\
s_xor_saveexec_b32\
s_xor_saveexec_b64\
scratch_load_b128\
scratch_load_b32\
scratch_load_b64\
scratch_load_b96\
scratch_load_block\
scratch_load_d16_b16\
scratch_load_d16_hi_b16\
scratch_load_d16_hi_i8\
scratch_load_d16_hi_u8\
scratch_load_d16_i8\
scratch_load_d16_u8\
scratch_load_dword\
scratch_load_dwordx2\
scratch_load_dwordx3\
scratch_load_dwordx4\
scratch_load_i16\
scratch_load_i8\
scratch_load_lds_dword\
scratch_load_lds_sbyte\
scratch_load_lds_sshort\
scratch_load_lds_ubyte\
scratch_load_lds_ushort\
scratch_load_sbyte\
scratch_load_sbyte_d16\
scratch_load_sbyte_d16_hi\
scratch_load_short_d16\
scratch_load_short_d16_hi\
scratch_load_sshort\
scratch_load_u16\
scratch_load_u8\
scratch_load_ubyte\
scratch_load_ubyte_d16\
scratch_load_ubyte_d16_hi\
scratch_load_ushort\
scratch_store_b128\
scratch_store_b16\
scratch_store_b32\
scratch_store_b64\
scratch_store_b8\
scratch_store_b96\
scratch_store_block\
scratch_store_byte\
scratch_store_byte_d16_hi\
scratch_store_d16_hi_b16\
scratch_store_d16_hi_b8\
scratch_store_dword\
scratch_store_dwordx2\
scratch_store_dwordx3\
scratch_store_dwordx4\
scratch_store_short\
scratch_store_short_d16_hi\
tbuffer_load_d16_format_x\
tbuffer_load_d16_format_xy\
tbuffer_load_d16_format_xyz\
tbuffer_load_d16_format_xyzw\
tbuffer_load_format_d16_x\
tbuffer_load_format_d16_xy\
tbuffer_load_format_d16_xyz\
tbuffer_load_format_d16_xyzw\
tbuffer_load_format_x\
tbuffer_load_format_xy\
tbuffer_load_format_xyz\
tbuffer_load_format_xyzw\
tbuffer_store_d16_format_x\
tbuffer_store_d16_format_xy\
tbuffer_store_d16_format_xyz\
tbuffer_store_d16_format_xyzw\
tbuffer_store_format_d16_x\
tbuffer_store_format_d16_xy\
tbuffer_store_format_d16_xyz\
tbuffer_store_format_d16_xyzw\
tbuffer_store_format_x\
tbuffer_store_format_xy\
tbuffer_store_format_xyz\
tbuffer_store_format_xyzw\
tensor_load_to_lds\
tensor_save\
tensor_stop\
tensor_store_from_lds\
v_accvgpr_mov_b32\
v_accvgpr_read\
v_accvgpr_read_b32\
v_accvgpr_write\
v_accvgpr_write_b32\
v_add3_nc_u32\
v_add3_u32\
v_add_co_ci_u32\
v_add_co_u32\
v_add_f16\
v_add_f32\
v_add_f64\
v_add_i16\
v_add_i32\
v_add_lshl_u32\
v_add_max_i32\
v_add_max_u32\
v_add_min_i32\
v_add_min_u32\
v_add_nc_i16\
v_add_nc_i32\
v_add_nc_u16\
v_add_nc_u32\
v_add_nc_u64\
v_add_u16\
v_add_u32\
v_addc_co_u32\
v_addc_u32\
v_alignbit_b32\
v_alignbyte_b32\
v_and_b16\
v_and_b32\
v_and_or_b32\
v_ashr_i32\
v_ashr_i64\
v_ashr_pk_i8_i32\
v_ashr_pk_u8_i32\
v_ashrrev_i16\
v_ashrrev_i32\
v_ashrrev_i64\
v_bcnt_u32_b32\
v_bfe_i32\
v_bfe_u32\
v_bfi_b32\
v_bfm_b32\
v_bfrev_b32\
v_bitop3_b16\
v_bitop3_b32\
v_ceil_f16\
v_ceil_f32\
v_ceil_f64\
v_clrexcp\
v_cls_i32\
v_clz_i32_u32\
v_cmp_class_f16\
v_cmp_class_f32\
v_cmp_class_f64\
v_cmp_eq_f16\
v_cmp_eq_f32\
v_cmp_eq_f64\
v_cmp_eq_i16\
v_cmp_eq_i32\
v_cmp_eq_i64\
v_cmp_eq_u16\
v_cmp_eq_u32\
v_cmp_eq_u64\
v_cmp_f_f16\
v_cmp_f_f32\
v_cmp_f_f64\
v_cmp_f_i16\
v_cmp_f_i32\
v_cmp_f_i64\
v_cmp_f_u16\
v_cmp_f_u32\
v_cmp_f_u64\
v_cmp_ge_f16\
v_cmp_ge_f32\
v_cmp_ge_f64\
v_cmp_ge_i16\
v_cmp_ge_i32\
v_cmp_ge_i64\
v_cmp_ge_u16\
v_cmp_ge_u32\
v_cmp_ge_u64\
v_cmp_gt_f16\
v_cmp_gt_f32\
v_cmp_gt_f64\
v_cmp_gt_i16\
v_cmp_gt_i32\
v_cmp_gt_i64\
v_cmp_gt_u16\
v_cmp_gt_u32\
v_cmp_gt_u64\
v_cmp_le_f16\
v_cmp_le_f32\
v_cmp_le_f64\
v_cmp_le_i16\
v_cmp_le_i32\
v_cmp_le_i64\
v_cmp_le_u16\
v_cmp_le_u32\
v_cmp_le_u64\
v_cmp_lg_f16\
v_cmp_lg_f32\
v_cmp_lg_f64\
v_cmp_lt_f16\
v_cmp_lt_f32\
v_cmp_lt_f64\
v_cmp_lt_i16\
v_cmp_lt_i32\
v_cmp_lt_i64\
v_cmp_lt_u16\
v_cmp_lt_u32\
v_cmp_lt_u64\
v_cmp_ne_i16\
v_cmp_ne_i32\
v_cmp_ne_i64\
v_cmp_ne_u16\
v_cmp_ne_u32\
v_cmp_ne_u64\
v_cmp_neq_f16\
v_cmp_neq_f32\
v_cmp_neq_f64\
v_cmp_nge_f16\
v_cmp_nge_f32\
v_cmp_nge_f64\
v_cmp_ngt_f16\
v_cmp_ngt_f32\
v_cmp_ngt_f64\
v_cmp_nle_f16\
v_cmp_nle_f32\
v_cmp_nle_f64\
v_cmp_nlg_f16\
v_cmp_nlg_f32\
v_cmp_nlg_f64\
v_cmp_nlt_f16\
v_cmp_nlt_f32\
v_cmp_nlt_f64\
v_cmp_o_f16\
v_cmp_o_f32\
v_cmp_o_f64\
v_cmp_t_f16\
v_cmp_t_f32\
v_cmp_t_f64\
v_cmp_t_i16\
v_cmp_t_i32\
v_cmp_t_i64\
v_cmp_t_u16\
v_cmp_t_u32\
v_cmp_t_u64\
v_cmp_tru_f16\
v_cmp_tru_f32\
v_cmp_tru_f64\
v_cmp_tru_i32\
v_cmp_tru_i64\
v_cmp_tru_u32\
v_cmp_tru_u64\
v_cmp_u_f16\
v_cmp_u_f32\
v_cmp_u_f64\
v_cmps_eq_f32\
v_cmps_eq_f64\
v_cmps_f_f32\
v_cmps_f_f64\
v_cmps_ge_f32\
v_cmps_ge_f64\
v_cmps_gt_f32\
v_cmps_gt_f64\
v_cmps_le_f32\
v_cmps_le_f64\
v_cmps_lg_f32\
v_cmps_lg_f64\
v_cmps_lt_f32\
v_cmps_lt_f64\
v_cmps_neq_f32\
v_cmps_neq_f64\
v_cmps_nge_f32\
v_cmps_nge_f64\
v_cmps_ngt_f32\
v_cmps_ngt_f64\
v_cmps_nle_f32\
v_cmps_nle_f64\
v_cmps_nlg_f32\
v_cmps_nlg_f64\
v_cmps_nlt_f32\
v_cmps_nlt_f64\
v_cmps_o_f32\
v_cmps_o_f64\
v_cmps_tru_f32\
v_cmps_tru_f64\
v_cmps_u_f32\
v_cmps_u_f64\
v_cmpsx_eq_f32\
v_cmpsx_eq_f64\
v_cmpsx_f_f32\
v_cmpsx_f_f64\
v_cmpsx_ge_f32\
v_cmpsx_ge_f64\
v_cmpsx_gt_f32\
v_cmpsx_gt_f64\
v_cmpsx_le_f32\
v_cmpsx_le_f64\
v_cmpsx_lg_f32\
v_cmpsx_lg_f64\
v_cmpsx_lt_f32\
v_cmpsx_lt_f64\
v_cmpsx_neq_f32\
v_cmpsx_neq_f64\
v_cmpsx_nge_f32\
v_cmpsx_nge_f64\
v_cmpsx_ngt_f32\
v_cmpsx_ngt_f64\
v_cmpsx_nle_f32\
v_cmpsx_nle_f64\
v_cmpsx_nlg_f32\
v_cmpsx_nlg_f64\
v_cmpsx_nlt_f32\
v_cmpsx_nlt_f64\
v_cmpsx_o_f32\
v_cmpsx_o_f64\
v_cmpsx_tru_f32\
v_cmpsx_tru_f64\
v_cmpsx_u_f32\
v_cmpsx_u_f64\
v_cmpx_class_f16\
v_cmpx_class_f32\
v_cmpx_class_f64\
v_cmpx_eq_f16\
v_cmpx_eq_f32\
v_cmpx_eq_f64\
v_cmpx_eq_i16\
v_cmpx_eq_i32\
v_cmpx_eq_i64\
v_cmpx_eq_u16\
v_cmpx_eq_u32\
v_cmpx_eq_u64\
v_cmpx_f_f16\
v_cmpx_f_f32\
v_cmpx_f_f64\
v_cmpx_f_i16\
v_cmpx_f_i32\
v_cmpx_f_i64\
v_cmpx_f_u16\
v_cmpx_f_u32\
v_cmpx_f_u64\
v_cmpx_ge_f16\
v_cmpx_ge_f32\
v_cmpx_ge_f64\
v_cmpx_ge_i16\
v_cmpx_ge_i32\
v_cmpx_ge_i64\
v_cmpx_ge_u16\
v_cmpx_ge_u32\
v_cmpx_ge_u64\
v_cmpx_gt_f16\
v_cmpx_gt_f32\
v_cmpx_gt_f64\
v_cmpx_gt_i16\
v_cmpx_gt_i32\
v_cmpx_gt_i64\
v_cmpx_gt_u16\
v_cmpx_gt_u32\
v_cmpx_gt_u64\
v_cmpx_le_f16\
v_cmpx_le_f32\
v_cmpx_le_f64\
v_cmpx_le_i16\
v_cmpx_le_i32\
v_cmpx_le_i64\
v_cmpx_le_u16\
v_cmpx_le_u32\
v_cmpx_le_u64\
v_cmpx_lg_f16\
v_cmpx_lg_f32\
v_cmpx_lg_f64\
v_cmpx_lt_f16\
v_cmpx_lt_f32\
v_cmpx_lt_f64\
v_cmpx_lt_i16\
v_cmpx_lt_i32\
v_cmpx_lt_i64\
v_cmpx_lt_u16\
v_cmpx_lt_u32\
v_cmpx_lt_u64\
v_cmpx_ne_i16\
v_cmpx_ne_i32\
v_cmpx_ne_i64\
v_cmpx_ne_u16\
v_cmpx_ne_u32\
v_cmpx_ne_u64\
v_cmpx_neq_f16\
v_cmpx_neq_f32\
v_cmpx_neq_f64\
v_cmpx_nge_f16\
v_cmpx_nge_f32\
v_cmpx_nge_f64\
v_cmpx_ngt_f16\
v_cmpx_ngt_f32\
v_cmpx_ngt_f64\
v_cmpx_nle_f16\
v_cmpx_nle_f32\
v_cmpx_nle_f64\
v_cmpx_nlg_f16\
v_cmpx_nlg_f32\
v_cmpx_nlg_f64\
v_cmpx_nlt_f16\
v_cmpx_nlt_f32\
v_cmpx_nlt_f64\
v_cmpx_o_f16\
v_cmpx_o_f32\
v_cmpx_o_f64\
v_cmpx_t_f16\
v_cmpx_t_f32\
v_cmpx_t_f64\
v_cmpx_t_i16\
v_cmpx_t_i32\
v_cmpx_t_i64\
v_cmpx_t_u16\
v_cmpx_t_u32\
v_cmpx_t_u64\
v_cmpx_tru_f16\
v_cmpx_tru_f32\
v_cmpx_tru_f64\
v_cmpx_tru_i32\
v_cmpx_tru_i64\
v_cmpx_tru_u32\
v_cmpx_tru_u64\
v_cmpx_u_f16\
v_cmpx_u_f32\
v_cmpx_u_f64\
v_cndmask_b16\
v_cndmask_b32\
v_cos_bf16\
v_cos_f16\
v_cos_f32\
v_ctz_i32_b32\
v_cubeid_f32\
v_cubema_f32\
v_cubesc_f32\
v_cubetc_f32\
v_cvt_f16_bf8\
v_cvt_f16_f32\
v_cvt_f16_fp8\
v_cvt_f16_i16\
v_cvt_f16_u16\
v_cvt_f32_bf16\
v_cvt_f32_bf8\
v_cvt_f32_f16\
v_cvt_f32_f64\
v_cvt_f32_fp8\
v_cvt_f32_i32\
v_cvt_f32_u32\
v_cvt_f32_ubyte0\
v_cvt_f32_ubyte1\
v_cvt_f32_ubyte2\
v_cvt_f32_ubyte3\
v_cvt_f64_f32\
v_cvt_f64_i32\
v_cvt_f64_u32\
v_cvt_floor_i32_f32\
v_cvt_flr_i32_f32\
v_cvt_i16_f16\
v_cvt_i32_f32\
v_cvt_i32_f64\
v_cvt_i32_i16\
v_cvt_nearest_i32_f32\
v_cvt_norm_i16_f16\
v_cvt_norm_u16_f16\
v_cvt_off_f32_i4\
v_cvt_pk_bf16_f32\
v_cvt_pk_bf8_f16\
v_cvt_pk_bf8_f32\
v_cvt_pk_f16_bf8\
v_cvt_pk_f16_f32\
v_cvt_pk_f16_fp8\
v_cvt_pk_f32_bf8\
v_cvt_pk_f32_fp8\
v_cvt_pk_fp8_f16\
v_cvt_pk_fp8_f32\
v_cvt_pk_i16_f32\
v_cvt_pk_i16_i32\
v_cvt_pk_norm_i16_f16\
v_cvt_pk_norm_i16_f32\
v_cvt_pk_norm_u16_f16\
v_cvt_pk_norm_u16_f32\
v_cvt_pk_rtz_f16_f32\
v_cvt_pk_u16_f32\
v_cvt_pk_u16_u32\
v_cvt_pk_u8_f32\
v_cvt_pkaccum_u8_f32\
v_cvt_pknorm_i16_f16\
v_cvt_pknorm_i16_f32\
v_cvt_pknorm_u16_f16\
v_cvt_pknorm_u16_f32\
v_cvt_pkrtz_f16_f32\
v_cvt_rpi_i32_f32\
v_cvt_scale_pk16_bf16_bf6\
v_cvt_scale_pk16_bf16_fp6\
v_cvt_scale_pk16_f16_bf6\
v_cvt_scale_pk16_f16_fp6\
v_cvt_scale_pk16_f32_bf6\
v_cvt_scale_pk16_f32_fp6\
v_cvt_scale_pk8_bf16_bf8\
v_cvt_scale_pk8_bf16_fp4\
v_cvt_scale_pk8_bf16_fp8\
v_cvt_scale_pk8_f16_bf8\
v_cvt_scale_pk8_f16_fp4\
v_cvt_scale_pk8_f16_fp8\
v_cvt_scale_pk8_f32_bf8\
v_cvt_scale_pk8_f32_fp4\
v_cvt_scale_pk8_f32_fp8\
v_cvt_scalef32_2xpk16_bf6_f32\
v_cvt_scalef32_2xpk16_fp6_f32\
v_cvt_scalef32_f16_bf8\
v_cvt_scalef32_f16_fp8\
v_cvt_scalef32_f32_bf8\
v_cvt_scalef32_f32_fp8\
v_cvt_scalef32_pk16_bf6_bf16\
v_cvt_scalef32_pk16_bf6_f16\
v_cvt_scalef32_pk16_bf6_f32\
v_cvt_scalef32_pk16_fp6_bf16\
v_cvt_scalef32_pk16_fp6_f16\
v_cvt_scalef32_pk16_fp6_f32\
v_cvt_scalef32_pk32_bf16_bf6\
v_cvt_scalef32_pk32_bf16_fp6\
v_cvt_scalef32_pk32_bf6_bf16\
v_cvt_scalef32_pk32_bf6_f16\
v_cvt_scalef32_pk32_f16_bf6\
v_cvt_scalef32_pk32_f16_fp6\
v_cvt_scalef32_pk32_f32_bf6\
v_cvt_scalef32_pk32_f32_fp6\
v_cvt_scalef32_pk32_fp6_bf16\
v_cvt_scalef32_pk32_fp6_f16\
v_cvt_scalef32_pk8_bf8_bf16\
v_cvt_scalef32_pk8_bf8_f16\
v_cvt_scalef32_pk8_bf8_f32\
v_cvt_scalef32_pk8_fp4_bf16\
v_cvt_scalef32_pk8_fp4_f16\
v_cvt_scalef32_pk8_fp4_f32\
v_cvt_scalef32_pk8_fp8_bf16\
v_cvt_scalef32_pk8_fp8_f16\
v_cvt_scalef32_pk8_fp8_f32\
v_cvt_scalef32_pk_bf16_bf8\
v_cvt_scalef32_pk_bf16_fp4\
v_cvt_scalef32_pk_bf16_fp8\
v_cvt_scalef32_pk_bf8_bf16\
v_cvt_scalef32_pk_bf8_f16\
v_cvt_scalef32_pk_bf8_f32\
v_cvt_scalef32_pk_f16_bf8\
v_cvt_scalef32_pk_f16_fp4\
v_cvt_scalef32_pk_f16_fp8\
v_cvt_scalef32_pk_f32_bf8\
v_cvt_scalef32_pk_f32_fp4\
v_cvt_scalef32_pk_f32_fp8\
v_cvt_scalef32_pk_fp4_bf16\
v_cvt_scalef32_pk_fp4_f16\
v_cvt_scalef32_pk_fp4_f32\
v_cvt_scalef32_pk_fp8_bf16\
v_cvt_scalef32_pk_fp8_f16\
v_cvt_scalef32_pk_fp8_f32\
v_cvt_scalef32_sr_bf8_bf16\
v_cvt_scalef32_sr_bf8_f16\
v_cvt_scalef32_sr_bf8_f32\
v_cvt_scalef32_sr_fp8_bf16\
v_cvt_scalef32_sr_fp8_f16\
v_cvt_scalef32_sr_fp8_f32\
v_cvt_scalef32_sr_pk16_bf6_bf16\
v_cvt_scalef32_sr_pk16_bf6_f16\
v_cvt_scalef32_sr_pk16_bf6_f32\
v_cvt_scalef32_sr_pk16_fp6_bf16\
v_cvt_scalef32_sr_pk16_fp6_f16\
v_cvt_scalef32_sr_pk16_fp6_f32\
v_cvt_scalef32_sr_pk32_bf6_bf16\
v_cvt_scalef32_sr_pk32_bf6_f16\
v_cvt_scalef32_sr_pk32_bf6_f32\
v_cvt_scalef32_sr_pk32_fp6_bf16\
v_cvt_scalef32_sr_pk32_fp6_f16\
v_cvt_scalef32_sr_pk32_fp6_f32\
v_cvt_scalef32_sr_pk8_bf8_bf16\
v_cvt_scalef32_sr_pk8_bf8_f16\
v_cvt_scalef32_sr_pk8_bf8_f32\
v_cvt_scalef32_sr_pk8_fp4_bf16\
v_cvt_scalef32_sr_pk8_fp4_f16\
v_cvt_scalef32_sr_pk8_fp4_f32\
v_cvt_scalef32_sr_pk8_fp8_bf16\
v_cvt_scalef32_sr_pk8_fp8_f16\
v_cvt_scalef32_sr_pk8_fp8_f32\
v_cvt_scalef32_sr_pk_fp4_bf16\
v_cvt_scalef32_sr_pk_fp4_f16\
v_cvt_scalef32_sr_pk_fp4_f32\
v_cvt_sr_bf16_f32\
v_cvt_sr_bf8_f16\
v_cvt_sr_bf8_f32\
v_cvt_sr_f16_f32\
v_cvt_sr_fp8_f16\
v_cvt_sr_fp8_f32\
v_cvt_sr_pk_bf16_f32\
v_cvt_sr_pk_f16_f32\
v_cvt_u16_f16\
v_cvt_u32_f32\
v_cvt_u32_f64\
v_cvt_u32_u16\
v_div_fixup_f16\
v_div_fixup_f32\
v_div_fixup_f64\
v_div_fixup_legacy_f16\
v_div_fmas_f32\
v_div_fmas_f64\
v_div_scale_f32\
v_div_scale_f64\
v_dot2_bf16_bf16\
v_dot2_f16_f16\
v_dot2_f32_bf16\
v_dot2_f32_f16\
v_dot2_i32_i16\
v_dot2_u32_u16\
v_dot2acc_f32_f16\
v_dot2c_f32_bf16\
v_dot2c_f32_f16\
v_dot2c_i32_i16\
v_dot4_f32_bf8_bf8\
v_dot4_f32_bf8_fp8\
v_dot4_f32_fp8_bf8\
v_dot4_f32_fp8_fp8\
v_dot4_i32_i8\
v_dot4_i32_iu8\
v_dot4_u32_u8\
v_dot4c_i32_i8\
v_dot8_i32_i4\
v_dot8_i32_iu4\
v_dot8_u32_u4\
v_dot8c_i32_i4\
v_dual_add_f32 v_dual_add_f32\
v_dual_add_f32 v_dual_add_nc_u32\
v_dual_add_f32 v_dual_and_b32\
v_dual_add_f32 v_dual_ashrrev_i32\
v_dual_add_f32 v_dual_bitop2_b32\
v_dual_add_f32 v_dual_cndmask_b32\
v_dual_add_f32 v_dual_dot2acc_f32_bf16\
v_dual_add_f32 v_dual_dot2acc_f32_f16\
v_dual_add_f32 v_dual_fma_f32\
v_dual_add_f32 v_dual_fmaak_f32\
v_dual_add_f32 v_dual_fmac_f32\
v_dual_add_f32 v_dual_fmamk_f32\
v_dual_add_f32 v_dual_lshlrev_b32\
v_dual_add_f32 v_dual_lshrrev_b32\
v_dual_add_f32 v_dual_max_f32\
v_dual_add_f32 v_dual_max_i32\
v_dual_add_f32 v_dual_max_num_f32\
v_dual_add_f32 v_dual_min_f32\
v_dual_add_f32 v_dual_min_i32\
v_dual_add_f32 v_dual_min_num_f32\
v_dual_add_f32 v_dual_mov_b32\
v_dual_add_f32 v_dual_mul_dx9_zero_f32\
v_dual_add_f32 v_dual_mul_f32\
v_dual_add_f32 v_dual_sub_f32\
v_dual_add_f32 v_dual_sub_nc_u32\
v_dual_add_f32 v_dual_subrev_f32\
v_dual_add_f64 v_dual_add_f32\
v_dual_add_f64 v_dual_add_nc_u32\
v_dual_add_f64 v_dual_ashrrev_i32\
v_dual_add_f64 v_dual_bitop2_b32\
v_dual_add_f64 v_dual_cndmask_b32\
v_dual_add_f64 v_dual_dot2acc_f32_bf16\
v_dual_add_f64 v_dual_dot2acc_f32_f16\
v_dual_add_f64 v_dual_fma_f32\
v_dual_add_f64 v_dual_fmac_f32\
v_dual_add_f64 v_dual_lshlrev_b32\
v_dual_add_f64 v_dual_lshrrev_b32\
v_dual_add_f64 v_dual_max_i32\
v_dual_add_f64 v_dual_max_num_f32\
v_dual_add_f64 v_dual_min_i32\
v_dual_add_f64 v_dual_min_num_f32\
v_dual_add_f64 v_dual_mov_b32\
v_dual_add_f64 v_dual_mul_dx9_zero_f32\
v_dual_add_f64 v_dual_mul_f32\
v_dual_add_f64 v_dual_sub_f32\
v_dual_add_f64 v_dual_sub_nc_u32\
v_dual_add_f64 v_dual_subrev_f32\
v_dual_add_nc_u32 v_dual_add_f32\
v_dual_add_nc_u32 v_dual_add_nc_u32\
v_dual_add_nc_u32 v_dual_ashrrev_i32\
v_dual_add_nc_u32 v_dual_bitop2_b32\
v_dual_add_nc_u32 v_dual_cndmask_b32\
v_dual_add_nc_u32 v_dual_dot2acc_f32_bf16\
v_dual_add_nc_u32 v_dual_dot2acc_f32_f16\
v_dual_add_nc_u32 v_dual_fma_f32\
v_dual_add_nc_u32 v_dual_fmac_f32\
v_dual_add_nc_u32 v_dual_lshlrev_b32\
v_dual_add_nc_u32 v_dual_lshrrev_b32\
v_dual_add_nc_u32 v_dual_max_i32\
v_dual_add_nc_u32 v_dual_max_num_f32\
v_dual_add_nc_u32 v_dual_min_i32\
v_dual_add_nc_u32 v_dual_min_num_f32\
v_dual_add_nc_u32 v_dual_mov_b32\
v_dual_add_nc_u32 v_dual_mul_dx9_zero_f32\
v_dual_add_nc_u32 v_dual_mul_f32\
v_dual_add_nc_u32 v_dual_sub_f32\
v_dual_add_nc_u32 v_dual_sub_nc_u32\
v_dual_add_nc_u32 v_dual_subrev_f32\
v_dual_ashrrev_i32 v_dual_add_f32\
v_dual_ashrrev_i32 v_dual_add_nc_u32\
v_dual_ashrrev_i32 v_dual_ashrrev_i32\
v_dual_ashrrev_i32 v_dual_bitop2_b32\
v_dual_ashrrev_i32 v_dual_cndmask_b32\
v_dual_ashrrev_i32 v_dual_dot2acc_f32_bf16\
v_dual_ashrrev_i32 v_dual_dot2acc_f32_f16\
v_dual_ashrrev_i32 v_dual_fma_f32\
v_dual_ashrrev_i32 v_dual_fmac_f32\
v_dual_ashrrev_i32 v_dual_lshlrev_b32\
v_dual_ashrrev_i32 v_dual_lshrrev_b32\
v_dual_ashrrev_i32 v_dual_max_i32\
v_dual_ashrrev_i32 v_dual_max_num_f32\
v_dual_ashrrev_i32 v_dual_min_i32\
v_dual_ashrrev_i32 v_dual_min_num_f32\
v_dual_ashrrev_i32 v_dual_mov_b32\
v_dual_ashrrev_i32 v_dual_mul_dx9_zero_f32\
v_dual_ashrrev_i32 v_dual_mul_f32\
v_dual_ashrrev_i32 v_dual_sub_f32\
v_dual_ashrrev_i32 v_dual_sub_nc_u32\
v_dual_ashrrev_i32 v_dual_subrev_f32\
v_dual_cndmask_b32 v_dual_add_f32\
v_dual_cndmask_b32 v_dual_add_nc_u32\
v_dual_cndmask_b32 v_dual_and_b32\
v_dual_cndmask_b32 v_dual_ashrrev_i32\
v_dual_cndmask_b32 v_dual_bitop2_b32\
v_dual_cndmask_b32 v_dual_cndmask_b32\
v_dual_cndmask_b32 v_dual_dot2acc_f32_bf16\
v_dual_cndmask_b32 v_dual_dot2acc_f32_f16\
v_dual_cndmask_b32 v_dual_fma_f32\
v_dual_cndmask_b32 v_dual_fmaak_f32\
v_dual_cndmask_b32 v_dual_fmac_f32\
v_dual_cndmask_b32 v_dual_fmamk_f32\
v_dual_cndmask_b32 v_dual_lshlrev_b32\
v_dual_cndmask_b32 v_dual_lshrrev_b32\
v_dual_cndmask_b32 v_dual_max_f32\
v_dual_cndmask_b32 v_dual_max_i32\
v_dual_cndmask_b32 v_dual_max_num_f32\
v_dual_cndmask_b32 v_dual_min_f32\
v_dual_cndmask_b32 v_dual_min_i32\
v_dual_cndmask_b32 v_dual_min_num_f32\
v_dual_cndmask_b32 v_dual_mov_b32\
v_dual_cndmask_b32 v_dual_mul_dx9_zero_f32\
v_dual_cndmask_b32 v_dual_mul_f32\
v_dual_cndmask_b32 v_dual_sub_f32\
v_dual_cndmask_b32 v_dual_sub_nc_u32\
v_dual_cndmask_b32 v_dual_subrev_f32\
v_dual_dot2acc_f32_bf16 v_dual_add_f32\
v_dual_dot2acc_f32_bf16 v_dual_add_nc_u32\
v_dual_dot2acc_f32_bf16 v_dual_and_b32\
v_dual_dot2acc_f32_bf16 v_dual_cndmask_b32\
v_dual_dot2acc_f32_bf16 v_dual_dot2acc_f32_bf16\
v_dual_dot2acc_f32_bf16 v_dual_dot2acc_f32_f16\
v_dual_dot2acc_f32_bf16 v_dual_fma_f32\
v_dual_dot2acc_f32_bf16 v_dual_fmaak_f32\
v_dual_dot2acc_f32_bf16 v_dual_fmac_f32\
v_dual_dot2acc_f32_bf16 v_dual_fmamk_f32\
v_dual_dot2acc_f32_bf16 v_dual_lshlrev_b32\
v_dual_dot2acc_f32_bf16 v_dual_max_f32\
v_dual_dot2acc_f32_bf16 v_dual_max_num_f32\
v_dual_dot2acc_f32_bf16 v_dual_min_f32\
v_dual_dot2acc_f32_bf16 v_dual_min_num_f32\
v_dual_dot2acc_f32_bf16 v_dual_mov_b32\
v_dual_dot2acc_f32_bf16 v_dual_mul_dx9_zero_f32\
v_dual_dot2acc_f32_bf16 v_dual_mul_f32\
v_dual_dot2acc_f32_bf16 v_dual_sub_f32\
v_dual_dot2acc_f32_bf16 v_dual_subrev_f32\
v_dual_dot2acc_f32_f16 v_dual_add_f32\
v_dual_dot2acc_f32_f16 v_dual_add_nc_u32\
v_dual_dot2acc_f32_f16 v_dual_and_b32\
v_dual_dot2acc_f32_f16 v_dual_ashrrev_i32\
v_dual_dot2acc_f32_f16 v_dual_bitop2_b32\
v_dual_dot2acc_f32_f16 v_dual_cndmask_b32\
v_dual_dot2acc_f32_f16 v_dual_dot2acc_f32_bf16\
v_dual_dot2acc_f32_f16 v_dual_dot2acc_f32_f16\
v_dual_dot2acc_f32_f16 v_dual_fma_f32\
v_dual_dot2acc_f32_f16 v_dual_fmaak_f32\
v_dual_dot2acc_f32_f16 v_dual_fmac_f32\
v_dual_dot2acc_f32_f16 v_dual_fmamk_f32\
v_dual_dot2acc_f32_f16 v_dual_lshlrev_b32\
v_dual_dot2acc_f32_f16 v_dual_lshrrev_b32\
v_dual_dot2acc_f32_f16 v_dual_max_f32\
v_dual_dot2acc_f32_f16 v_dual_max_i32\
v_dual_dot2acc_f32_f16 v_dual_max_num_f32\
v_dual_dot2acc_f32_f16 v_dual_min_f32\
v_dual_dot2acc_f32_f16 v_dual_min_i32\
v_dual_dot2acc_f32_f16 v_dual_min_num_f32\
v_dual_dot2acc_f32_f16 v_dual_mov_b32\
v_dual_dot2acc_f32_f16 v_dual_mul_dx9_zero_f32\
v_dual_dot2acc_f32_f16 v_dual_mul_f32\
v_dual_dot2acc_f32_f16 v_dual_sub_f32\
v_dual_dot2acc_f32_f16 v_dual_sub_nc_u32\
v_dual_dot2acc_f32_f16 v_dual_subrev_f32\
v_dual_fma_f32 v_dual_add_f32\
v_dual_fma_f32 v_dual_add_nc_u32\
v_dual_fma_f32 v_dual_ashrrev_i32\
v_dual_fma_f32 v_dual_bitop2_b32\
v_dual_fma_f32 v_dual_cndmask_b32\
v_dual_fma_f32 v_dual_dot2acc_f32_bf16\
v_dual_fma_f32 v_dual_dot2acc_f32_f16\
v_dual_fma_f32 v_dual_fma_f32\
v_dual_fma_f32 v_dual_fmac_f32\
v_dual_fma_f32 v_dual_lshlrev_b32\
v_dual_fma_f32 v_dual_lshrrev_b32\
v_dual_fma_f32 v_dual_max_i32\
v_dual_fma_f32 v_dual_max_num_f32\
v_dual_fma_f32 v_dual_min_i32\
v_dual_fma_f32 v_dual_min_num_f32\
v_dual_fma_f32 v_dual_mov_b32\
v_dual_fma_f32 v_dual_mul_dx9_zero_f32\
v_dual_fma_f32 v_dual_mul_f32\
v_dual_fma_f32 v_dual_sub_f32\
v_dual_fma_f32 v_dual_sub_nc_u32\
v_dual_fma_f32 v_dual_subrev_f32\
v_dual_fma_f64 v_dual_add_f32\
v_dual_fma_f64 v_dual_add_nc_u32\
v_dual_fma_f64 v_dual_ashrrev_i32\
v_dual_fma_f64 v_dual_bitop2_b32\
v_dual_fma_f64 v_dual_cndmask_b32\
v_dual_fma_f64 v_dual_dot2acc_f32_bf16\
v_dual_fma_f64 v_dual_dot2acc_f32_f16\
v_dual_fma_f64 v_dual_fma_f32\
v_dual_fma_f64 v_dual_fmac_f32\
v_dual_fma_f64 v_dual_lshlrev_b32\
v_dual_fma_f64 v_dual_lshrrev_b32\
v_dual_fma_f64 v_dual_max_i32\
v_dual_fma_f64 v_dual_max_num_f32\
v_dual_fma_f64 v_dual_min_i32\
v_dual_fma_f64 v_dual_min_num_f32\
v_dual_fma_f64 v_dual_mov_b32\
v_dual_fma_f64 v_dual_mul_dx9_zero_f32\
v_dual_fma_f64 v_dual_mul_f32\
v_dual_fma_f64 v_dual_sub_f32\
v_dual_fma_f64 v_dual_sub_nc_u32\
v_dual_fma_f64 v_dual_subrev_f32\
v_dual_fmaak_f32 v_dual_add_f32\
v_dual_fmaak_f32 v_dual_add_nc_u32\
v_dual_fmaak_f32 v_dual_and_b32\
v_dual_fmaak_f32 v_dual_ashrrev_i32\
v_dual_fmaak_f32 v_dual_cndmask_b32\
v_dual_fmaak_f32 v_dual_dot2acc_f32_bf16\
v_dual_fmaak_f32 v_dual_dot2acc_f32_f16\
v_dual_fmaak_f32 v_dual_fmaak_f32\
v_dual_fmaak_f32 v_dual_fmac_f32\
v_dual_fmaak_f32 v_dual_fmamk_f32\
v_dual_fmaak_f32 v_dual_lshlrev_b32\
v_dual_fmaak_f32 v_dual_lshrrev_b32\
v_dual_fmaak_f32 v_dual_max_f32\
v_dual_fmaak_f32 v_dual_max_i32\
v_dual_fmaak_f32 v_dual_max_num_f32\
v_dual_fmaak_f32 v_dual_min_f32\
v_dual_fmaak_f32 v_dual_min_i32\
v_dual_fmaak_f32 v_dual_min_num_f32\
v_dual_fmaak_f32 v_dual_mov_b32\
v_dual_fmaak_f32 v_dual_mul_dx9_zero_f32\
v_dual_fmaak_f32 v_dual_mul_f32\
v_dual_fmaak_f32 v_dual_sub_f32\
v_dual_fmaak_f32 v_dual_sub_nc_u32\
v_dual_fmaak_f32 v_dual_subrev_f32\
v_dual_fmac_f32 v_dual_add_f32\
v_dual_fmac_f32 v_dual_add_nc_u32\
v_dual_fmac_f32 v_dual_and_b32\
v_dual_fmac_f32 v_dual_ashrrev_i32\
v_dual_fmac_f32 v_dual_bitop2_b32\
v_dual_fmac_f32 v_dual_cndmask_b32\
v_dual_fmac_f32 v_dual_dot2acc_f32_bf16\
v_dual_fmac_f32 v_dual_dot2acc_f32_f16\
v_dual_fmac_f32 v_dual_fma_f32\
v_dual_fmac_f32 v_dual_fmaak_f32\
v_dual_fmac_f32 v_dual_fmac_f32\
v_dual_fmac_f32 v_dual_fmamk_f32\
v_dual_fmac_f32 v_dual_lshlrev_b32\
v_dual_fmac_f32 v_dual_lshrrev_b32\
v_dual_fmac_f32 v_dual_max_f32\
v_dual_fmac_f32 v_dual_max_i32\
v_dual_fmac_f32 v_dual_max_num_f32\
v_dual_fmac_f32 v_dual_min_f32\
v_dual_fmac_f32 v_dual_min_i32\
v_dual_fmac_f32 v_dual_min_num_f32\
v_dual_fmac_f32 v_dual_mov_b32\
v_dual_fmac_f32 v_dual_mul_dx9_zero_f32\
v_dual_fmac_f32 v_dual_mul_f32\
v_dual_fmac_f32 v_dual_sub_f32\
v_dual_fmac_f32 v_dual_sub_nc_u32\
v_dual_fmac_f32 v_dual_subrev_f32\
v_dual_fmamk_f32 v_dual_add_f32\
v_dual_fmamk_f32 v_dual_add_nc_u32\
v_dual_fmamk_f32 v_dual_and_b32\
v_dual_fmamk_f32 v_dual_ashrrev_i32\
v_dual_fmamk_f32 v_dual_cndmask_b32\
v_dual_fmamk_f32 v_dual_dot2acc_f32_bf16\
v_dual_fmamk_f32 v_dual_dot2acc_f32_f16\
v_dual_fmamk_f32 v_dual_fmaak_f32\
v_dual_fmamk_f32 v_dual_fmac_f32\
v_dual_fmamk_f32 v_dual_fmamk_f32\
v_dual_fmamk_f32 v_dual_lshlrev_b32\
v_dual_fmamk_f32 v_dual_lshrrev_b32\
v_dual_fmamk_f32 v_dual_max_f32\
v_dual_fmamk_f32 v_dual_max_i32\
v_dual_fmamk_f32 v_dual_max_num_f32\
v_dual_fmamk_f32 v_dual_min_f32\
v_dual_fmamk_f32 v_dual_min_i32\
v_dual_fmamk_f32 v_dual_min_num_f32\
v_dual_fmamk_f32 v_dual_mov_b32\
v_dual_fmamk_f32 v_dual_mul_dx9_zero_f32\
v_dual_fmamk_f32 v_dual_mul_f32\
v_dual_fmamk_f32 v_dual_sub_f32\
v_dual_fmamk_f32 v_dual_sub_nc_u32\
v_dual_fmamk_f32 v_dual_subrev_f32\
v_dual_lshlrev_b32 v_dual_add_f32\
v_dual_lshlrev_b32 v_dual_add_nc_u32\
v_dual_lshlrev_b32 v_dual_ashrrev_i32\
v_dual_lshlrev_b32 v_dual_bitop2_b32\
v_dual_lshlrev_b32 v_dual_cndmask_b32\
v_dual_lshlrev_b32 v_dual_dot2acc_f32_bf16\
v_dual_lshlrev_b32 v_dual_dot2acc_f32_f16\
v_dual_lshlrev_b32 v_dual_fma_f32\
v_dual_lshlrev_b32 v_dual_fmac_f32\
v_dual_lshlrev_b32 v_dual_lshlrev_b32\
v_dual_lshlrev_b32 v_dual_lshrrev_b32\
v_dual_lshlrev_b32 v_dual_max_i32\
v_dual_lshlrev_b32 v_dual_max_num_f32\
v_dual_lshlrev_b32 v_dual_min_i32\
v_dual_lshlrev_b32 v_dual_min_num_f32\
v_dual_lshlrev_b32 v_dual_mov_b32\
v_dual_lshlrev_b32 v_dual_mul_dx9_zero_f32\
v_dual_lshlrev_b32 v_dual_mul_f32\
v_dual_lshlrev_b32 v_dual_sub_f32\
v_dual_lshlrev_b32 v_dual_sub_nc_u32\
v_dual_lshlrev_b32 v_dual_subrev_f32\
v_dual_lshrrev_b32 v_dual_add_f32\
v_dual_lshrrev_b32 v_dual_add_nc_u32\
v_dual_lshrrev_b32 v_dual_ashrrev_i32\
v_dual_lshrrev_b32 v_dual_bitop2_b32\
v_dual_lshrrev_b32 v_dual_cndmask_b32\
v_dual_lshrrev_b32 v_dual_dot2acc_f32_bf16\
v_dual_lshrrev_b32 v_dual_dot2acc_f32_f16\
v_dual_lshrrev_b32 v_dual_fma_f32\
v_dual_lshrrev_b32 v_dual_fmac_f32\
v_dual_lshrrev_b32 v_dual_lshlrev_b32\
v_dual_lshrrev_b32 v_dual_lshrrev_b32\
v_dual_lshrrev_b32 v_dual_max_i32\
v_dual_lshrrev_b32 v_dual_max_num_f32\
v_dual_lshrrev_b32 v_dual_min_i32\
v_dual_lshrrev_b32 v_dual_min_num_f32\
v_dual_lshrrev_b32 v_dual_mov_b32\
v_dual_lshrrev_b32 v_dual_mul_dx9_zero_f32\
v_dual_lshrrev_b32 v_dual_mul_f32\
v_dual_lshrrev_b32 v_dual_sub_f32\
v_dual_lshrrev_b32 v_dual_sub_nc_u32\
v_dual_lshrrev_b32 v_dual_subrev_f32\
v_dual_max_f32 v_dual_add_f32\
v_dual_max_f32 v_dual_add_nc_u32\
v_dual_max_f32 v_dual_and_b32\
v_dual_max_f32 v_dual_cndmask_b32\
v_dual_max_f32 v_dual_dot2acc_f32_bf16\
v_dual_max_f32 v_dual_dot2acc_f32_f16\
v_dual_max_f32 v_dual_fmaak_f32\
v_dual_max_f32 v_dual_fmac_f32\
v_dual_max_f32 v_dual_fmamk_f32\
v_dual_max_f32 v_dual_lshlrev_b32\
v_dual_max_f32 v_dual_max_f32\
v_dual_max_f32 v_dual_min_f32\
v_dual_max_f32 v_dual_mov_b32\
v_dual_max_f32 v_dual_mul_dx9_zero_f32\
v_dual_max_f32 v_dual_mul_f32\
v_dual_max_f32 v_dual_sub_f32\
v_dual_max_f32 v_dual_subrev_f32\
v_dual_max_num_f32 v_dual_add_f32\
v_dual_max_num_f32 v_dual_add_nc_u32\
v_dual_max_num_f32 v_dual_and_b32\
v_dual_max_num_f32 v_dual_ashrrev_i32\
v_dual_max_num_f32 v_dual_bitop2_b32\
v_dual_max_num_f32 v_dual_cndmask_b32\
v_dual_max_num_f32 v_dual_dot2acc_f32_bf16\
v_dual_max_num_f32 v_dual_dot2acc_f32_f16\
v_dual_max_num_f32 v_dual_fma_f32\
v_dual_max_num_f32 v_dual_fmaak_f32\
v_dual_max_num_f32 v_dual_fmac_f32\
v_dual_max_num_f32 v_dual_fmamk_f32\
v_dual_max_num_f32 v_dual_lshlrev_b32\
v_dual_max_num_f32 v_dual_lshrrev_b32\
v_dual_max_num_f32 v_dual_max_i32\
v_dual_max_num_f32 v_dual_max_num_f32\
v_dual_max_num_f32 v_dual_min_i32\
v_dual_max_num_f32 v_dual_min_num_f32\
v_dual_max_num_f32 v_dual_mov_b32\
v_dual_max_num_f32 v_dual_mul_dx9_zero_f32\
v_dual_max_num_f32 v_dual_mul_f32\
v_dual_max_num_f32 v_dual_sub_f32\
v_dual_max_num_f32 v_dual_sub_nc_u32\
v_dual_max_num_f32 v_dual_subrev_f32\
v_dual_max_num_f64 v_dual_add_f32\
v_dual_max_num_f64 v_dual_add_nc_u32\
v_dual_max_num_f64 v_dual_ashrrev_i32\
v_dual_max_num_f64 v_dual_bitop2_b32\
v_dual_max_num_f64 v_dual_cndmask_b32\
v_dual_max_num_f64 v_dual_dot2acc_f32_bf16\
v_dual_max_num_f64 v_dual_dot2acc_f32_f16\
v_dual_max_num_f64 v_dual_fma_f32\
v_dual_max_num_f64 v_dual_fmac_f32\
v_dual_max_num_f64 v_dual_lshlrev_b32\
v_dual_max_num_f64 v_dual_lshrrev_b32\
v_dual_max_num_f64 v_dual_max_i32\
v_dual_max_num_f64 v_dual_max_num_f32\
v_dual_max_num_f64 v_dual_min_i32\
v_dual_max_num_f64 v_dual_min_num_f32\
v_dual_max_num_f64 v_dual_mov_b32\
v_dual_max_num_f64 v_dual_mul_dx9_zero_f32\
v_dual_max_num_f64 v_dual_mul_f32\
v_dual_max_num_f64 v_dual_sub_f32\
v_dual_max_num_f64 v_dual_sub_nc_u32\
v_dual_max_num_f64 v_dual_subrev_f32\
v_dual_min_f32 v_dual_add_f32\
v_dual_min_f32 v_dual_add_nc_u32\
v_dual_min_f32 v_dual_and_b32\
v_dual_min_f32 v_dual_cndmask_b32\
v_dual_min_f32 v_dual_dot2acc_f32_bf16\
v_dual_min_f32 v_dual_dot2acc_f32_f16\
v_dual_min_f32 v_dual_fmaak_f32\
v_dual_min_f32 v_dual_fmac_f32\
v_dual_min_f32 v_dual_fmamk_f32\
v_dual_min_f32 v_dual_lshlrev_b32\
v_dual_min_f32 v_dual_max_f32\
v_dual_min_f32 v_dual_min_f32\
v_dual_min_f32 v_dual_mov_b32\
v_dual_min_f32 v_dual_mul_dx9_zero_f32\
v_dual_min_f32 v_dual_mul_f32\
v_dual_min_f32 v_dual_sub_f32\
v_dual_min_f32 v_dual_subrev_f32\
v_dual_min_num_f32 v_dual_add_f32\
v_dual_min_num_f32 v_dual_add_nc_u32\
v_dual_min_num_f32 v_dual_and_b32\
v_dual_min_num_f32 v_dual_ashrrev_i32\
v_dual_min_num_f32 v_dual_bitop2_b32\
v_dual_min_num_f32 v_dual_cndmask_b32\
v_dual_min_num_f32 v_dual_dot2acc_f32_bf16\
v_dual_min_num_f32 v_dual_dot2acc_f32_f16\
v_dual_min_num_f32 v_dual_fma_f32\
v_dual_min_num_f32 v_dual_fmaak_f32\
v_dual_min_num_f32 v_dual_fmac_f32\
v_dual_min_num_f32 v_dual_fmamk_f32\
v_dual_min_num_f32 v_dual_lshlrev_b32\
v_dual_min_num_f32 v_dual_lshrrev_b32\
v_dual_min_num_f32 v_dual_max_i32\
v_dual_min_num_f32 v_dual_max_num_f32\
v_dual_min_num_f32 v_dual_min_i32\
v_dual_min_num_f32 v_dual_min_num_f32\
v_dual_min_num_f32 v_dual_mov_b32\
v_dual_min_num_f32 v_dual_mul_dx9_zero_f32\
v_dual_min_num_f32 v_dual_mul_f32\
v_dual_min_num_f32 v_dual_sub_f32\
v_dual_min_num_f32 v_dual_sub_nc_u32\
v_dual_min_num_f32 v_dual_subrev_f32\
v_dual_min_num_f64 v_dual_add_f32\
v_dual_min_num_f64 v_dual_add_nc_u32\
v_dual_min_num_f64 v_dual_ashrrev_i32\
v_dual_min_num_f64 v_dual_bitop2_b32\
v_dual_min_num_f64 v_dual_cndmask_b32\
v_dual_min_num_f64 v_dual_dot2acc_f32_bf16\
v_dual_min_num_f64 v_dual_dot2acc_f32_f16\
v_dual_min_num_f64 v_dual_fma_f32\
v_dual_min_num_f64 v_dual_fmac_f32\
v_dual_min_num_f64 v_dual_lshlrev_b32\
v_dual_min_num_f64 v_dual_lshrrev_b32\
v_dual_min_num_f64 v_dual_max_i32\
v_dual_min_num_f64 v_dual_max_num_f32\
v_dual_min_num_f64 v_dual_min_i32\
v_dual_min_num_f64 v_dual_min_num_f32\
v_dual_min_num_f64 v_dual_mov_b32\
v_dual_min_num_f64 v_dual_mul_dx9_zero_f32\
v_dual_min_num_f64 v_dual_mul_f32\
v_dual_min_num_f64 v_dual_sub_f32\
v_dual_min_num_f64 v_dual_sub_nc_u32\
v_dual_min_num_f64 v_dual_subrev_f32\
v_dual_mov_b32 v_dual_add_f32\
v_dual_mov_b32 v_dual_add_nc_u32\
v_dual_mov_b32 v_dual_and_b32\
v_dual_mov_b32 v_dual_ashrrev_i32\
v_dual_mov_b32 v_dual_bitop2_b32\
v_dual_mov_b32 v_dual_cndmask_b32\
v_dual_mov_b32 v_dual_dot2acc_f32_bf16\
v_dual_mov_b32 v_dual_dot2acc_f32_f16\
v_dual_mov_b32 v_dual_fma_f32\
v_dual_mov_b32 v_dual_fmaak_f32\
v_dual_mov_b32 v_dual_fmac_f32\
v_dual_mov_b32 v_dual_fmamk_f32\
v_dual_mov_b32 v_dual_lshlrev_b32\
v_dual_mov_b32 v_dual_lshrrev_b32\
v_dual_mov_b32 v_dual_max_f32\
v_dual_mov_b32 v_dual_max_i32\
v_dual_mov_b32 v_dual_max_num_f32\
v_dual_mov_b32 v_dual_min_f32\
v_dual_mov_b32 v_dual_min_i32\
v_dual_mov_b32 v_dual_min_num_f32\
v_dual_mov_b32 v_dual_mov_b32\
v_dual_mov_b32 v_dual_mul_dx9_zero_f32\
v_dual_mov_b32 v_dual_mul_f32\
v_dual_mov_b32 v_dual_sub_f32\
v_dual_mov_b32 v_dual_sub_nc_u32\
v_dual_mov_b32 v_dual_subrev_f32\
v_dual_mul_dx9_zero_f32 v_dual_add_f32\
v_dual_mul_dx9_zero_f32 v_dual_add_nc_u32\
v_dual_mul_dx9_zero_f32 v_dual_and_b32\
v_dual_mul_dx9_zero_f32 v_dual_ashrrev_i32\
v_dual_mul_dx9_zero_f32 v_dual_bitop2_b32\
v_dual_mul_dx9_zero_f32 v_dual_cndmask_b32\
v_dual_mul_dx9_zero_f32 v_dual_dot2acc_f32_bf16\
v_dual_mul_dx9_zero_f32 v_dual_dot2acc_f32_f16\
v_dual_mul_dx9_zero_f32 v_dual_fma_f32\
v_dual_mul_dx9_zero_f32 v_dual_fmaak_f32\
v_dual_mul_dx9_zero_f32 v_dual_fmac_f32\
v_dual_mul_dx9_zero_f32 v_dual_fmamk_f32\
v_dual_mul_dx9_zero_f32 v_dual_lshlrev_b32\
v_dual_mul_dx9_zero_f32 v_dual_lshrrev_b32\
v_dual_mul_dx9_zero_f32 v_dual_max_f32\
v_dual_mul_dx9_zero_f32 v_dual_max_i32\
v_dual_mul_dx9_zero_f32 v_dual_max_num_f32\
v_dual_mul_dx9_zero_f32 v_dual_min_f32\
v_dual_mul_dx9_zero_f32 v_dual_min_i32\
v_dual_mul_dx9_zero_f32 v_dual_min_num_f32\
v_dual_mul_dx9_zero_f32 v_dual_mov_b32\
v_dual_mul_dx9_zero_f32 v_dual_mul_dx9_zero_f32\
v_dual_mul_dx9_zero_f32 v_dual_mul_f32\
v_dual_mul_dx9_zero_f32 v_dual_sub_f32\
v_dual_mul_dx9_zero_f32 v_dual_sub_nc_u32\
v_dual_mul_dx9_zero_f32 v_dual_subrev_f32\
v_dual_mul_f32 v_dual_add_f32\
v_dual_mul_f32 v_dual_add_nc_u32\
v_dual_mul_f32 v_dual_and_b32\
v_dual_mul_f32 v_dual_ashrrev_i32\
v_dual_mul_f32 v_dual_bitop2_b32\
v_dual_mul_f32 v_dual_cndmask_b32\
v_dual_mul_f32 v_dual_dot2acc_f32_bf16\
v_dual_mul_f32 v_dual_dot2acc_f32_f16\
v_dual_mul_f32 v_dual_fma_f32\
v_dual_mul_f32 v_dual_fmaak_f32\
v_dual_mul_f32 v_dual_fmac_f32\
v_dual_mul_f32 v_dual_fmamk_f32\
v_dual_mul_f32 v_dual_lshlrev_b32\
v_dual_mul_f32 v_dual_lshrrev_b32\
v_dual_mul_f32 v_dual_max_f32\
v_dual_mul_f32 v_dual_max_i32\
v_dual_mul_f32 v_dual_max_num_f32\
v_dual_mul_f32 v_dual_min_f32\
v_dual_mul_f32 v_dual_min_i32\
v_dual_mul_f32 v_dual_min_num_f32\
v_dual_mul_f32 v_dual_mov_b32\
v_dual_mul_f32 v_dual_mul_dx9_zero_f32\
v_dual_mul_f32 v_dual_mul_f32\
v_dual_mul_f32 v_dual_sub_f32\
v_dual_mul_f32 v_dual_sub_nc_u32\
v_dual_mul_f32 v_dual_subrev_f32\
v_dual_mul_f64 v_dual_add_f32\
v_dual_mul_f64 v_dual_add_nc_u32\
v_dual_mul_f64 v_dual_ashrrev_i32\
v_dual_mul_f64 v_dual_bitop2_b32\
v_dual_mul_f64 v_dual_cndmask_b32\
v_dual_mul_f64 v_dual_dot2acc_f32_bf16\
v_dual_mul_f64 v_dual_dot2acc_f32_f16\
v_dual_mul_f64 v_dual_fma_f32\
v_dual_mul_f64 v_dual_fmac_f32\
v_dual_mul_f64 v_dual_lshlrev_b32\
v_dual_mul_f64 v_dual_lshrrev_b32\
v_dual_mul_f64 v_dual_max_i32\
v_dual_mul_f64 v_dual_max_num_f32\
v_dual_mul_f64 v_dual_min_i32\
v_dual_mul_f64 v_dual_min_num_f32\
v_dual_mul_f64 v_dual_mov_b32\
v_dual_mul_f64 v_dual_mul_dx9_zero_f32\
v_dual_mul_f64 v_dual_mul_f32\
v_dual_mul_f64 v_dual_sub_f32\
v_dual_mul_f64 v_dual_sub_nc_u32\
v_dual_mul_f64 v_dual_subrev_f32\
v_dual_sub_f32 v_dual_add_f32\
v_dual_sub_f32 v_dual_add_nc_u32\
v_dual_sub_f32 v_dual_and_b32\
v_dual_sub_f32 v_dual_ashrrev_i32\
v_dual_sub_f32 v_dual_bitop2_b32\
v_dual_sub_f32 v_dual_cndmask_b32\
v_dual_sub_f32 v_dual_dot2acc_f32_bf16\
v_dual_sub_f32 v_dual_dot2acc_f32_f16\
v_dual_sub_f32 v_dual_fma_f32\
v_dual_sub_f32 v_dual_fmaak_f32\
v_dual_sub_f32 v_dual_fmac_f32\
v_dual_sub_f32 v_dual_fmamk_f32\
v_dual_sub_f32 v_dual_lshlrev_b32\
v_dual_sub_f32 v_dual_lshrrev_b32\
v_dual_sub_f32 v_dual_max_f32\
v_dual_sub_f32 v_dual_max_i32\
v_dual_sub_f32 v_dual_max_num_f32\
v_dual_sub_f32 v_dual_min_f32\
v_dual_sub_f32 v_dual_min_i32\
v_dual_sub_f32 v_dual_min_num_f32\
v_dual_sub_f32 v_dual_mov_b32\
v_dual_sub_f32 v_dual_mul_dx9_zero_f32\
v_dual_sub_f32 v_dual_mul_f32\
v_dual_sub_f32 v_dual_sub_f32\
v_dual_sub_f32 v_dual_sub_nc_u32\
v_dual_sub_f32 v_dual_subrev_f32\
v_dual_sub_nc_u32 v_dual_add_f32\
v_dual_sub_nc_u32 v_dual_add_nc_u32\
v_dual_sub_nc_u32 v_dual_ashrrev_i32\
v_dual_sub_nc_u32 v_dual_bitop2_b32\
v_dual_sub_nc_u32 v_dual_cndmask_b32\
v_dual_sub_nc_u32 v_dual_dot2acc_f32_bf16\
v_dual_sub_nc_u32 v_dual_dot2acc_f32_f16\
v_dual_sub_nc_u32 v_dual_fma_f32\
v_dual_sub_nc_u32 v_dual_fmac_f32\
v_dual_sub_nc_u32 v_dual_lshlrev_b32\
v_dual_sub_nc_u32 v_dual_lshrrev_b32\
v_dual_sub_nc_u32 v_dual_max_i32\
v_dual_sub_nc_u32 v_dual_max_num_f32\
v_dual_sub_nc_u32 v_dual_min_i32\
v_dual_sub_nc_u32 v_dual_min_num_f32\
v_dual_sub_nc_u32 v_dual_mov_b32\
v_dual_sub_nc_u32 v_dual_mul_dx9_zero_f32\
v_dual_sub_nc_u32 v_dual_mul_f32\
v_dual_sub_nc_u32 v_dual_sub_f32\
v_dual_sub_nc_u32 v_dual_sub_nc_u32\
v_dual_sub_nc_u32 v_dual_subrev_f32\
v_dual_subrev_f32 v_dual_add_f32\
v_dual_subrev_f32 v_dual_add_nc_u32\
v_dual_subrev_f32 v_dual_and_b32\
v_dual_subrev_f32 v_dual_ashrrev_i32\
v_dual_subrev_f32 v_dual_bitop2_b32\
v_dual_subrev_f32 v_dual_cndmask_b32\
v_dual_subrev_f32 v_dual_dot2acc_f32_bf16\
v_dual_subrev_f32 v_dual_dot2acc_f32_f16\
v_dual_subrev_f32 v_dual_fma_f32\
v_dual_subrev_f32 v_dual_fmaak_f32\
v_dual_subrev_f32 v_dual_fmac_f32\
v_dual_subrev_f32 v_dual_fmamk_f32\
v_dual_subrev_f32 v_dual_lshlrev_b32\
v_dual_subrev_f32 v_dual_lshrrev_b32\
v_dual_subrev_f32 v_dual_max_f32\
v_dual_subrev_f32 v_dual_max_i32\
v_dual_subrev_f32 v_dual_max_num_f32\
v_dual_subrev_f32 v_dual_min_f32\
v_dual_subrev_f32 v_dual_min_i32\
v_dual_subrev_f32 v_dual_min_num_f32\
v_dual_subrev_f32 v_dual_mov_b32\
v_dual_subrev_f32 v_dual_mul_dx9_zero_f32\
v_dual_subrev_f32 v_dual_mul_f32\
v_dual_subrev_f32 v_dual_sub_f32\
v_dual_subrev_f32 v_dual_sub_nc_u32\
v_dual_subrev_f32 v_dual_subrev_f32\
v_exp_bf16\
v_exp_f16\
v_exp_f32\
v_exp_legacy_f32\
v_ffbh_i32\
v_ffbh_u32\
v_ffbl_b32\
v_floor_f16\
v_floor_f32\
v_floor_f64\
v_fma_dx9_zero_f32\
v_fma_f16\
v_fma_f32\
v_fma_f64\
v_fma_legacy_f16\
v_fma_legacy_f32\
v_fma_mix_f32\
v_fma_mix_f32_bf16\
v_fma_mix_f32_f16\
v_fma_mixhi_bf16\
v_fma_mixhi_f16\
v_fma_mixlo_bf16\
v_fma_mixlo_f16\
v_fmaak_f16\
v_fmaak_f32\
v_fmaak_f64\
v_fmac_dx9_zero_f32\
v_fmac_f16\
v_fmac_f32\
v_fmac_f64\
v_fmac_legacy_f32\
v_fmamk_f16\
v_fmamk_f32\
v_fmamk_f64\
v_fract_f16\
v_fract_f32\
v_fract_f64\
v_frexp_exp_i16_f16\
v_frexp_exp_i32_f32\
v_frexp_exp_i32_f64\
v_frexp_mant_f16\
v_frexp_mant_f32\
v_frexp_mant_f64\
v_illegal\
v_interp_mov_f32\
v_interp_p10_f16_f32\
v_interp_p10_f32\
v_interp_p10_rtz_f16_f32\
v_interp_p1_f32\
v_interp_p1ll_f16\
v_interp_p1lv_f16\
v_interp_p2_f16\
v_interp_p2_f16_f32\
v_interp_p2_f32\
v_interp_p2_legacy_f16\
v_interp_p2_new_f32\
v_interp_p2_rtz_f16_f32\
v_ldexp_f16\
v_ldexp_f32\
v_ldexp_f64\
v_lerp_u8\
v_log_bf16\
v_log_clamp_f32\
v_log_f16\
v_log_f32\
v_log_legacy_f32\
v_lshl_add_u32\
v_lshl_add_u64\
v_lshl_b32\
v_lshl_b64\
v_lshl_or_b32\
v_lshlrev_b16\
v_lshlrev_b32\
v_lshlrev_b64\
v_lshr_b32\
v_lshr_b64\
v_lshrrev_b16\
v_lshrrev_b32\
v_lshrrev_b64\
v_mac_f16\
v_mac_f32\
v_mac_legacy_f32\
v_mad_co_i64_i32\
v_mad_co_u64_u32\
v_mad_f16\
v_mad_f32\
v_mad_i16\
v_mad_i32_i16\
v_mad_i32_i24\
v_mad_i64_i32\
v_mad_legacy_f16\
v_mad_legacy_f32\
v_mad_legacy_i16\
v_mad_legacy_u16\
v_mad_mix_f32\
v_mad_mixhi_f16\
v_mad_mixlo_f16\
v_mad_nc_i64_i32\
v_mad_nc_u64_u32\
v_mad_u16\
v_mad_u32\
v_mad_u32_u16\
v_mad_u32_u24\
v_mad_u64_u32\
v_madak_f16\
v_madak_f32\
v_madmk_f16\
v_madmk_f32\
v_max3_f16\
v_max3_f32\
v_max3_i16\
v_max3_i32\
v_max3_num_f16\
v_max3_num_f32\
v_max3_u16\
v_max3_u32\
v_max_f16\
v_max_f32\
v_max_f64\
v_max_i16\
v_max_i32\
v_max_i64\
v_max_legacy_f32\
v_max_num_f16\
v_max_num_f32\
v_max_num_f64\
v_max_u16\
v_max_u32\
v_max_u64\
v_maximum3_f16\
v_maximum3_f32\
v_maximum_f16\
v_maximum_f32\
v_maximum_f64\
v_maximumminimum_f16\
v_maximumminimum_f32\
v_maxmin_f16\
v_maxmin_f32\
v_maxmin_i32\
v_maxmin_num_f16\
v_maxmin_num_f32\
v_maxmin_u32\
v_mbcnt_hi_u32_b32\
v_mbcnt_lo_u32_b32\
v_med3_f16\
v_med3_f32\
v_med3_i16\
v_med3_i32\
v_med3_num_f16\
v_med3_num_f32\
v_med3_u16\
v_med3_u32\
v_mfma_f32_16x16x128_f8f6f4\
v_mfma_f32_16x16x16_bf16\
v_mfma_f32_16x16x16_f16\
v_mfma_f32_16x16x16bf16\
v_mfma_f32_16x16x16bf16_1k\
v_mfma_f32_16x16x16f16\
v_mfma_f32_16x16x1_4b_f32\
v_mfma_f32_16x16x1f32\
v_mfma_f32_16x16x2bf16\
v_mfma_f32_16x16x32_bf16\
v_mfma_f32_16x16x32_bf8_bf8\
v_mfma_f32_16x16x32_bf8_fp8\
v_mfma_f32_16x16x32_f16\
v_mfma_f32_16x16x32_fp8_bf8\
v_mfma_f32_16x16x32_fp8_fp8\
v_mfma_f32_16x16x32bf16\
v_mfma_f32_16x16x32f16\
v_mfma_f32_16x16x4_4b_bf16\
v_mfma_f32_16x16x4_4b_f16\
v_mfma_f32_16x16x4_f32\
v_mfma_f32_16x16x4bf16\
v_mfma_f32_16x16x4bf16_1k\
v_mfma_f32_16x16x4f16\
v_mfma_f32_16x16x4f32\
v_mfma_f32_16x16x8_xf32\
v_mfma_f32_16x16x8bf16\
v_mfma_f32_16x16x8xf32\
v_mfma_f32_32x32x16_bf16\
v_mfma_f32_32x32x16_bf8_bf8\
v_mfma_f32_32x32x16_bf8_fp8\
v_mfma_f32_32x32x16_f16\
v_mfma_f32_32x32x16_fp8_bf8\
v_mfma_f32_32x32x16_fp8_fp8\
v_mfma_f32_32x32x16bf16\
v_mfma_f32_32x32x16f16\
v_mfma_f32_32x32x1_2b_f32\
v_mfma_f32_32x32x1f32\
v_mfma_f32_32x32x2_f32\
v_mfma_f32_32x32x2bf16\
v_mfma_f32_32x32x2f32\
v_mfma_f32_32x32x4_2b_bf16\
v_mfma_f32_32x32x4_2b_f16\
v_mfma_f32_32x32x4_xf32\
v_mfma_f32_32x32x4bf16\
v_mfma_f32_32x32x4bf16_1k\
v_mfma_f32_32x32x4f16\
v_mfma_f32_32x32x4xf32\
v_mfma_f32_32x32x64_f8f6f4\
v_mfma_f32_32x32x8_bf16\
v_mfma_f32_32x32x8_f16\
v_mfma_f32_32x32x8bf16\
v_mfma_f32_32x32x8bf16_1k\
v_mfma_f32_32x32x8f16\
v_mfma_f32_4x4x1_16b_f32\
v_mfma_f32_4x4x1f32\
v_mfma_f32_4x4x2bf16\
v_mfma_f32_4x4x4_16b_bf16\
v_mfma_f32_4x4x4_16b_f16\
v_mfma_f32_4x4x4bf16\
v_mfma_f32_4x4x4bf16_1k\
v_mfma_f32_4x4x4f16\
v_mfma_f64_16x16x4_f64\
v_mfma_f64_16x16x4f64\
v_mfma_f64_4x4x4_4b_f64\
v_mfma_f64_4x4x4f64\
v_mfma_i32_16x16x16i8\
v_mfma_i32_16x16x32_i8\
v_mfma_i32_16x16x32i8\
v_mfma_i32_16x16x4_4b_i8\
v_mfma_i32_16x16x4i8\
v_mfma_i32_16x16x64_i8\
v_mfma_i32_16x16x64i8\
v_mfma_i32_32x32x16_i8\
v_mfma_i32_32x32x16i8\
v_mfma_i32_32x32x32_i8\
v_mfma_i32_32x32x32i8\
v_mfma_i32_32x32x4_2b_i8\
v_mfma_i32_32x32x4i8\
v_mfma_i32_32x32x8i8\
v_mfma_i32_4x4x4_16b_i8\
v_mfma_i32_4x4x4i8\
v_mfma_ld_scale_b32\
v_mfma_scale_f32_16x16x128_f8f6f4\
v_mfma_scale_f32_32x32x64_f8f6f4\
v_min3_f16\
v_min3_f32\
v_min3_i16\
v_min3_i32\
v_min3_num_f16\
v_min3_num_f32\
v_min3_u16\
v_min3_u32\
v_min_f16\
v_min_f32\
v_min_f64\
v_min_i16\
v_min_i32\
v_min_i64\
v_min_legacy_f32\
v_min_num_f16\
v_min_num_f32\
v_min_num_f64\
v_min_u16\
v_min_u32\
v_min_u64\
v_minimum3_f16\
v_minimum3_f32\
v_minimum_f16\
v_minimum_f32\
v_minimum_f64\
v_minimummaximum_f16\
v_minimummaximum_f32\
v_minmax_f16\
v_minmax_f32\
v_minmax_i32\
v_minmax_num_f16\
v_minmax_num_f32\
v_minmax_u32\
v_mov_b16\
v_mov_b32\
v_mov_b64\
v_movreld_b32\
v_movrels_b32\
v_movrelsd_2_b32\
v_movrelsd_b32\
v_mqsad_pk_u16_u8\
v_mqsad_u32_u8\
v_msad_u8\
v_mul_dx9_zero_f32\
v_mul_f16\
v_mul_f32\
v_mul_f64\
v_mul_hi_i32\
v_mul_hi_i32_i24\
v_mul_hi_u32\
v_mul_hi_u32_u24\
v_mul_i32_i24\
v_mul_legacy_f32\
v_mul_lo_i32\
v_mul_lo_u16\
v_mul_lo_u32\
v_mul_u32_u24\
v_mul_u64\
v_mullit_f32\
v_nop\
v_not_b16\
v_not_b32\
v_or3_b32\
v_or_b16\
v_or_b32\
v_pack_b32_f16\
v_perm_b32\
v_perm_pk16_b4_u4\
v_perm_pk16_b6_u4\
v_perm_pk16_b8_u4\
v_permlane16_b32\
v_permlane16_swap_b32\
v_permlane16_var_b32\
v_permlane32_swap_b32\
v_permlane64_b32\
v_permlane_bcast_b32\
v_permlane_down_b32\
v_permlane_idx_gen_b32\
v_permlane_up_b32\
v_permlane_xor_b32\
v_permlanex16_b32\
v_permlanex16_var_b32\
v_pipeflush\
v_pk_add_bf16\
v_pk_add_f16\
v_pk_add_f32\
v_pk_add_i16\
v_pk_add_max_i16\
v_pk_add_max_u16\
v_pk_add_min_i16\
v_pk_add_min_u16\
v_pk_add_u16\
v_pk_ashrrev_i16\
v_pk_fma_bf16\
v_pk_fma_f16\
v_pk_fma_f32\
v_pk_fmac_f16\
v_pk_lshlrev_b16\
v_pk_lshrrev_b16\
v_pk_mad_i16\
v_pk_mad_u16\
v_pk_max3_i16\
v_pk_max3_num_f16\
v_pk_max3_u16\
v_pk_max_f16\
v_pk_max_i16\
v_pk_max_num_bf16\
v_pk_max_num_f16\
v_pk_max_u16\
v_pk_maximum3_f16\
v_pk_maximum_f16\
v_pk_min3_i16\
v_pk_min3_num_f16\
v_pk_min3_u16\
v_pk_min_f16\
v_pk_min_i16\
v_pk_min_num_bf16\
v_pk_min_num_f16\
v_pk_min_u16\
v_pk_minimum3_f16\
v_pk_minimum_f16\
v_pk_mov_b32\
v_pk_mul_bf16\
v_pk_mul_f16\
v_pk_mul_f32\
v_pk_mul_lo_u16\
v_pk_sub_i16\
v_pk_sub_u16\
v_prng_b32\
v_qsad_pk_u16_u8\
v_rcp_bf16\
v_rcp_clamp_f32\
v_rcp_clamp_f64\
v_rcp_f16\
v_rcp_f32\
v_rcp_f64\
v_rcp_iflag_f32\
v_rcp_legacy_f32\
v_readfirstlane_b32\
v_readlane_b32\
v_rndne_f16\
v_rndne_f32\
v_rndne_f64\
v_rsq_bf16\
v_rsq_clamp_f32\
v_rsq_clamp_f64\
v_rsq_f16\
v_rsq_f32\
v_rsq_f64\
v_rsq_legacy_f32\
v_s_exp_f16\
v_s_exp_f32\
v_s_log_f16\
v_s_log_f32\
v_s_rcp_f16\
v_s_rcp_f32\
v_s_rsq_f16\
v_s_rsq_f32\
v_s_sqrt_f16\
v_s_sqrt_f32\
v_sad_hi_u8\
v_sad_u16\
v_sad_u32\
v_sad_u8\
v_sat_pk4_i4_i8\
v_sat_pk4_u4_u8\
v_sat_pk_u8_i16\
v_screen_partition_4se_b32\
v_sin_bf16\
v_sin_f16\
v_sin_f32\
v_smfmac_f32_16x16x128_bf8_bf8\
v_smfmac_f32_16x16x128_bf8_fp8\
v_smfmac_f32_16x16x128_fp8_bf8\
v_smfmac_f32_16x16x128_fp8_fp8\
v_smfmac_f32_16x16x128bf8bf8\
v_smfmac_f32_16x16x128bf8fp8\
v_smfmac_f32_16x16x128fp8bf8\
v_smfmac_f32_16x16x128fp8fp8\
v_smfmac_f32_16x16x32_bf16\
v_smfmac_f32_16x16x32_f16\
v_smfmac_f32_16x16x32bf16\
v_smfmac_f32_16x16x32f16\
v_smfmac_f32_16x16x64_bf16\
v_smfmac_f32_16x16x64_bf8_bf8\
v_smfmac_f32_16x16x64_bf8_fp8\
v_smfmac_f32_16x16x64_f16\
v_smfmac_f32_16x16x64_fp8_bf8\
v_smfmac_f32_16x16x64_fp8_fp8\
v_smfmac_f32_16x16x64bf16\
v_smfmac_f32_16x16x64bf8bf8\
v_smfmac_f32_16x16x64bf8fp8\
v_smfmac_f32_16x16x64f16\
v_smfmac_f32_16x16x64fp8bf8\
v_smfmac_f32_16x16x64fp8fp8\
v_smfmac_f32_32x32x16_bf16\
v_smfmac_f32_32x32x16_f16\
v_smfmac_f32_32x32x16bf16\
v_smfmac_f32_32x32x16f16\
v_smfmac_f32_32x32x32_bf16\
v_smfmac_f32_32x32x32_bf8_bf8\
v_smfmac_f32_32x32x32_bf8_fp8\
v_smfmac_f32_32x32x32_f16\
v_smfmac_f32_32x32x32_fp8_bf8\
v_smfmac_f32_32x32x32_fp8_fp8\
v_smfmac_f32_32x32x32bf16\
v_smfmac_f32_32x32x32bf8bf8\
v_smfmac_f32_32x32x32bf8fp8\
v_smfmac_f32_32x32x32f16\
v_smfmac_f32_32x32x32fp8bf8\
v_smfmac_f32_32x32x32fp8fp8\
v_smfmac_f32_32x32x64_bf8_bf8\
v_smfmac_f32_32x32x64_bf8_fp8\
v_smfmac_f32_32x32x64_fp8_bf8\
v_smfmac_f32_32x32x64_fp8_fp8\
v_smfmac_f32_32x32x64bf8bf8\
v_smfmac_f32_32x32x64bf8fp8\
v_smfmac_f32_32x32x64fp8bf8\
v_smfmac_f32_32x32x64fp8fp8\
v_smfmac_i32_16x16x128_i8\
v_smfmac_i32_16x16x128i8\
v_smfmac_i32_16x16x64_i8\
v_smfmac_i32_16x16x64i8\
v_smfmac_i32_32x32x32_i8\
v_smfmac_i32_32x32x32i8\
v_smfmac_i32_32x32x64_i8\
v_smfmac_i32_32x32x64i8\
v_sqrt_bf16\
v_sqrt_f16\
v_sqrt_f32\
v_sqrt_f64\
v_sub_co_ci_u32\
v_sub_co_u32\
v_sub_f16\
v_sub_f32\
v_sub_i16\
v_sub_i32\
v_sub_nc_i16\
v_sub_nc_i32\
v_sub_nc_u16\
v_sub_nc_u32\
v_sub_nc_u64\
v_sub_u16\
v_sub_u32\
v_subb_co_u32\
v_subb_u32\
v_subbrev_co_u32\
v_subbrev_u32\
v_subrev_co_ci_u32\
v_subrev_co_u32\
v_subrev_f16\
v_subrev_f32\
v_subrev_i32\
v_subrev_nc_u32\
v_subrev_u16\
v_subrev_u32\
v_swap_b16\
v_swap_b32\
v_swaprel_b32\
v_swmmac_bf16_16x16x32_bf16\
v_swmmac_bf16_16x16x64_bf16\
v_swmmac_bf16f32_16x16x64_bf16\
v_swmmac_f16_16x16x128_bf8_bf8\
v_swmmac_f16_16x16x128_bf8_fp8\
v_swmmac_f16_16x16x128_fp8_bf8\
v_swmmac_f16_16x16x128_fp8_fp8\
v_swmmac_f16_16x16x32_f16\
v_swmmac_f16_16x16x64_f16\
v_swmmac_f32_16x16x128_bf8_bf8\
v_swmmac_f32_16x16x128_bf8_fp8\
v_swmmac_f32_16x16x128_fp8_bf8\
v_swmmac_f32_16x16x128_fp8_fp8\
v_swmmac_f32_16x16x32_bf16\
v_swmmac_f32_16x16x32_bf8_bf8\
v_swmmac_f32_16x16x32_bf8_fp8\
v_swmmac_f32_16x16x32_f16\
v_swmmac_f32_16x16x32_fp8_bf8\
v_swmmac_f32_16x16x32_fp8_fp8\
v_swmmac_f32_16x16x64_bf16\
v_swmmac_f32_16x16x64_f16\
v_swmmac_i32_16x16x128_iu8\
v_swmmac_i32_16x16x32_iu4\
v_swmmac_i32_16x16x32_iu8\
v_swmmac_i32_16x16x64_iu4\
v_tanh_bf16\
v_tanh_f16\
v_tanh_f32\
v_trig_preop_f64\
v_trunc_f16\
v_trunc_f32\
v_trunc_f64\
v_wmma_bf16_16x16x16_bf16\
v_wmma_bf16_16x16x32_bf16\
v_wmma_bf16f32_16x16x32_bf16\
v_wmma_f16_16x16x128_bf8_bf8\
v_wmma_f16_16x16x128_bf8_fp8\
v_wmma_f16_16x16x128_fp8_bf8\
v_wmma_f16_16x16x128_fp8_fp8\
v_wmma_f16_16x16x16_f16\
v_wmma_f16_16x16x32_f16\
v_wmma_f16_16x16x64_bf8_bf8\
v_wmma_f16_16x16x64_bf8_fp8\
v_wmma_f16_16x16x64_fp8_bf8\
v_wmma_f16_16x16x64_fp8_fp8\
v_wmma_f32_16x16x128_bf8_bf8\
v_wmma_f32_16x16x128_bf8_fp8\
v_wmma_f32_16x16x128_f8f6f4\
v_wmma_f32_16x16x128_fp8_bf8\
v_wmma_f32_16x16x128_fp8_fp8\
v_wmma_f32_16x16x16_bf16\
v_wmma_f32_16x16x16_bf8_bf8\
v_wmma_f32_16x16x16_bf8_fp8\
v_wmma_f32_16x16x16_f16\
v_wmma_f32_16x16x16_fp8_bf8\
v_wmma_f32_16x16x16_fp8_fp8\
v_wmma_f32_16x16x32_bf16\
v_wmma_f32_16x16x32_f16\
v_wmma_f32_16x16x4_f32\
v_wmma_f32_16x16x64_bf8_bf8\
v_wmma_f32_16x16x64_bf8_fp8\
v_wmma_f32_16x16x64_fp8_bf8\
v_wmma_f32_16x16x64_fp8_fp8\
v_wmma_f32_32x16x128_f4\
v_wmma_i32_16x16x16_iu4\
v_wmma_i32_16x16x16_iu8\
v_wmma_i32_16x16x32_iu4\
v_wmma_i32_16x16x64_iu8\
v_wmma_ld_scale16_paired_b64\
v_wmma_ld_scale_paired_b32\
v_wmma_scale16_f32_16x16x128_f8f6f4\
v_wmma_scale16_f32_32x16x128_f4\
v_wmma_scale_f32_16x16x128_f8f6f4\
v_wmma_scale_f32_32x16x128_f4\
v_writelane_b32\
v_xad_u32\
v_xnor_b32\
v_xor3_b32\
v_xor_add_u32\
v_xor_b16\
v_xor_b32\
";
