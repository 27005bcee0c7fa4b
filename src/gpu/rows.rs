//! One row for each processor.
//!
//! Sources: LLVM 22's target parser (names, ISA versions, attributes), its `ELF.h` (machine
//! numbers) and the generic processors table of `AMDGPUUsage`. A row with `like` is one that LLVM 22
//! lacks, and its features are stated as changes from another row's. The facts of those rows, and
//! gfx1250's sramecc, are LLVM 24's. Those of the retired gfx940 and gfx941 are from earlier releases.

use super::row::{Row, amdgcn, generic, processors, r600};
use super::{ArchFeatureKind, Gpu};

const NONE: u32 = 0;
const FMA: u32 = ArchFeatureKind::FMA.bits();
const FAST_FMA: u32 = ArchFeatureKind::FAST_FMA_F32.bits();
const FAST_DENORMAL: u32 = ArchFeatureKind::FAST_DENORMAL_F32.bits();
const WAVE32: u32 = ArchFeatureKind::WAVE32.bits();
const XNACK: u32 = ArchFeatureKind::XNACK.bits();
const XNACK_ALWAYS: u32 = ArchFeatureKind::XNACK_ALWAYS.bits();
const SRAMECC: u32 = ArchFeatureKind::SRAMECC.bits();
const FAST: u32 = FAST_FMA | FAST_DENORMAL;
const RDNA: u32 = FAST | WAVE32 | ArchFeatureKind::WGP.bits();
const GFX12_5: u32 = FAST | WAVE32 | XNACK_ALWAYS | SRAMECC;

// Constant, name, then the ELF machine number, ISA version and attributes.
processors! {
    R600    "r600"    r600(0x01, NONE).aliases(&["rv630", "rv635"]);
    R630    "r630"    r600(0x02, NONE);
    RS880   "rs880"   r600(0x03, NONE).aliases(&["rs780", "rv610", "rv620"]);
    RV670   "rv670"   r600(0x04, NONE);
    RV710   "rv710"   r600(0x05, NONE);
    RV730   "rv730"   r600(0x06, NONE);
    RV770   "rv770"   r600(0x07, NONE).aliases(&["rv740"]);
    CEDAR   "cedar"   r600(0x08, NONE).aliases(&["palm"]);
    CYPRESS "cypress" r600(0x09, FMA).aliases(&["hemlock"]);
    JUNIPER "juniper" r600(0x0a, NONE);
    REDWOOD "redwood" r600(0x0b, NONE);
    SUMO    "sumo"    r600(0x0c, NONE).aliases(&["sumo2"]);
    BARTS   "barts"   r600(0x0d, NONE);
    CAICOS  "caicos"  r600(0x0e, NONE);
    CAYMAN  "cayman"  r600(0x0f, FMA).aliases(&["aruba"]);
    TURKS   "turks"   r600(0x10, NONE);

    GFX600  "gfx600"  amdgcn(0x20, [6, 0, 0], FAST_FMA).aliases(&["tahiti"]);
    GFX601  "gfx601"  amdgcn(0x21, [6, 0, 1], NONE).aliases(&["pitcairn", "verde"]);
    GFX602  "gfx602"  amdgcn(0x3a, [6, 0, 2], NONE).aliases(&["hainan", "oland"]);

    GFX700  "gfx700"  amdgcn(0x22, [7, 0, 0], NONE).aliases(&["kaveri"]);
    GFX701  "gfx701"  amdgcn(0x23, [7, 0, 1], FAST_FMA).aliases(&["hawaii"]);
    GFX702  "gfx702"  amdgcn(0x24, [7, 0, 2], FAST_FMA);
    GFX703  "gfx703"  amdgcn(0x25, [7, 0, 3], NONE).aliases(&["kabini", "mullins"]);
    GFX704  "gfx704"  amdgcn(0x26, [7, 0, 4], NONE).aliases(&["bonaire"]);
    GFX705  "gfx705"  amdgcn(0x3b, [7, 0, 5], NONE);

    GFX801  "gfx801"  amdgcn(0x28, [8, 0, 1], FAST | XNACK).aliases(&["carrizo"]);
    GFX802  "gfx802"  amdgcn(0x29, [8, 0, 2], FAST_DENORMAL).aliases(&["iceland", "tonga"]);
    GFX803  "gfx803"  amdgcn(0x2a, [8, 0, 3], FAST_DENORMAL).aliases(&["fiji", "polaris10", "polaris11"]);
    GFX805  "gfx805"  amdgcn(0x3c, [8, 0, 5], FAST_DENORMAL).aliases(&["tongapro"]);
    GFX810  "gfx810"  amdgcn(0x2b, [8, 1, 0], FAST_DENORMAL | XNACK).aliases(&["stoney"]);

    GFX900  "gfx900"  amdgcn(0x2c, [9, 0, 0], FAST | XNACK).member_of(Gpu::GFX9_GENERIC);
    GFX902  "gfx902"  amdgcn(0x2d, [9, 0, 2], FAST | XNACK).member_of(Gpu::GFX9_GENERIC);
    GFX904  "gfx904"  amdgcn(0x2e, [9, 0, 4], FAST | XNACK).member_of(Gpu::GFX9_GENERIC);
    GFX906  "gfx906"  amdgcn(0x2f, [9, 0, 6], FAST | XNACK | SRAMECC).member_of(Gpu::GFX9_GENERIC);
    GFX908  "gfx908"  amdgcn(0x30, [9, 0, 8], FAST | XNACK | SRAMECC);
    GFX909  "gfx909"  amdgcn(0x31, [9, 0, 9], FAST | XNACK).member_of(Gpu::GFX9_GENERIC);
    GFX90A  "gfx90a"  amdgcn(0x3f, [9, 0, 10], FAST | XNACK | SRAMECC);
    GFX90C  "gfx90c"  amdgcn(0x32, [9, 0, 12], FAST | XNACK).member_of(Gpu::GFX9_GENERIC);
    GFX940  "gfx940"  amdgcn(0x40, [9, 4, 0], FAST | XNACK | SRAMECC).like(Gpu::GFX942, "").retired();
    GFX941  "gfx941"  amdgcn(0x4b, [9, 4, 1], FAST | XNACK | SRAMECC).like(Gpu::GFX942, "").retired();
    GFX942  "gfx942"  amdgcn(0x4c, [9, 4, 2], FAST | XNACK | SRAMECC).member_of(Gpu::GFX9_4_GENERIC);
    GFX950  "gfx950"  amdgcn(0x4f, [9, 5, 0], FAST | XNACK | SRAMECC).member_of(Gpu::GFX9_4_GENERIC);

    GFX1010 "gfx1010" amdgcn(0x33, [10, 1, 0], RDNA | XNACK).member_of(Gpu::GFX10_1_GENERIC);
    GFX1011 "gfx1011" amdgcn(0x34, [10, 1, 1], RDNA | XNACK).member_of(Gpu::GFX10_1_GENERIC);
    GFX1012 "gfx1012" amdgcn(0x35, [10, 1, 2], RDNA | XNACK).member_of(Gpu::GFX10_1_GENERIC);
    GFX1013 "gfx1013" amdgcn(0x42, [10, 1, 3], RDNA | XNACK).member_of(Gpu::GFX10_1_GENERIC);
    GFX1030 "gfx1030" amdgcn(0x36, [10, 3, 0], RDNA).member_of(Gpu::GFX10_3_GENERIC);
    GFX1031 "gfx1031" amdgcn(0x37, [10, 3, 1], RDNA).member_of(Gpu::GFX10_3_GENERIC);
    GFX1032 "gfx1032" amdgcn(0x38, [10, 3, 2], RDNA).member_of(Gpu::GFX10_3_GENERIC);
    GFX1033 "gfx1033" amdgcn(0x39, [10, 3, 3], RDNA).member_of(Gpu::GFX10_3_GENERIC);
    GFX1034 "gfx1034" amdgcn(0x3e, [10, 3, 4], RDNA).member_of(Gpu::GFX10_3_GENERIC);
    GFX1035 "gfx1035" amdgcn(0x3d, [10, 3, 5], RDNA).member_of(Gpu::GFX10_3_GENERIC);
    GFX1036 "gfx1036" amdgcn(0x45, [10, 3, 6], RDNA).member_of(Gpu::GFX10_3_GENERIC);

    GFX1100 "gfx1100" amdgcn(0x41, [11, 0, 0], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1101 "gfx1101" amdgcn(0x46, [11, 0, 1], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1102 "gfx1102" amdgcn(0x47, [11, 0, 2], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1103 "gfx1103" amdgcn(0x44, [11, 0, 3], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1150 "gfx1150" amdgcn(0x43, [11, 5, 0], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1151 "gfx1151" amdgcn(0x4a, [11, 5, 1], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1152 "gfx1152" amdgcn(0x55, [11, 5, 2], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1153 "gfx1153" amdgcn(0x58, [11, 5, 3], RDNA).member_of(Gpu::GFX11_GENERIC);
    GFX1154 "gfx1154" amdgcn(0x57, [11, 5, 4], RDNA).member_of(Gpu::GFX11_GENERIC).like(Gpu::GFX1153, "");
    GFX1170 "gfx1170" amdgcn(0x5d, [11, 7, 0], RDNA).member_of(Gpu::GFX11_7_GENERIC).like(Gpu::GFX1153, GFX11_7);
    GFX1171 "gfx1171" amdgcn(0x5e, [11, 7, 1], RDNA).member_of(Gpu::GFX11_7_GENERIC).like(Gpu::GFX1170, "");
    GFX1172 "gfx1172" amdgcn(0x5c, [11, 7, 2], RDNA).member_of(Gpu::GFX11_7_GENERIC).like(Gpu::GFX1170, "");

    GFX1200 "gfx1200" amdgcn(0x48, [12, 0, 0], RDNA).member_of(Gpu::GFX12_GENERIC);
    GFX1201 "gfx1201" amdgcn(0x4e, [12, 0, 1], RDNA).member_of(Gpu::GFX12_GENERIC);
    GFX1250 "gfx1250" amdgcn(0x49, [12, 5, 0], GFX12_5).member_of(Gpu::GFX12_5_GENERIC);
    // The first silicon of gfx1250. It has that one's version, so it must come after it.
    GFX1250_STRICT "gfx1250-strict" amdgcn(0xeb, [12, 5, 0], GFX12_5).like(Gpu::GFX1250, "");
    GFX1251 "gfx1251" amdgcn(0x5a, [12, 5, 1], GFX12_5).member_of(Gpu::GFX12_5_GENERIC);

    GFX1310 "gfx1310" amdgcn(0x50, [13, 1, 0], RDNA).member_of(Gpu::GFX13_GENERIC).like(Gpu::GFX1200, GFX13);

    GFX9_GENERIC    "gfx9-generic"    generic(0x51, [9, 0, 0], FAST | XNACK);
    GFX9_4_GENERIC  "gfx9-4-generic"  generic(0x5f, [9, 4, 0], FAST | XNACK | SRAMECC);
    GFX10_1_GENERIC "gfx10-1-generic" generic(0x52, [10, 1, 0], RDNA | XNACK);
    GFX10_3_GENERIC "gfx10-3-generic" generic(0x53, [10, 3, 0], RDNA);
    GFX11_GENERIC   "gfx11-generic"   generic(0x54, [11, 0, 3], RDNA);
    GFX11_7_GENERIC "gfx11-7-generic" generic(0x62, [11, 7, 0], RDNA).like(Gpu::GFX1170, GENERIC);
    GFX12_GENERIC   "gfx12-generic"   generic(0x59, [12, 0, 0], RDNA);
    GFX12_5_GENERIC "gfx12-5-generic" generic(0x5b, [12, 5, 0], GFX12_5).like(Gpu::GFX1250, GFX12_5_GENERIC);
    GFX13_GENERIC   "gfx13-generic"   generic(0x63, [13, 1, 0], RDNA).like(Gpu::GFX1310, GENERIC);
}

const GENERIC: &str = "+requires-cov6";

const GFX11_7: &str = "-dot5-insts,-required-export-priority,+dot11-insts,+fp8-conversion-insts,\
    +ieee-minimum-maximum-insts,+minimum3-maximum3-f16,+minimum3-maximum3-f32";

const GFX12_5_GENERIC: &str = "-cube-insts,-cvt-norm-insts,-cvt-pknorm-vop2-insts,\
    -cvt-pknorm-vop3-insts,-lerp-inst,-qsad-insts,-sad-insts,+requires-cov6";

const GFX13: &str = "-gfx12,-addressablelocalmemorysize65536,-allocate1_5xvgprs,\
    -back-off-barrier,-bvh-dual-bvh-8-insts,-d16-write-vgpr32,-dot9-insts,\
    -dot10-insts,-dot11-insts,-dot12-insts,-memory-atomic-fadd-f32-denormal-support,\
    -shader-cycles-hi-lo-registers,-waits-before-system-scope-stores,\
    +45-bit-num-records-buffer-resource,\
    +gfx13,+gfx13-insts,+gfx1250-insts,+64-bit-literals,+ashr-pk-insts,+atomic-fmin-fmax-flat-f64,\
    +atomic-fmin-fmax-global-f64,+bf16-cvt-insts,+bf16-pk-insts,+bf16-trans-insts,+bitop3-insts,\
    +clusters,+cvt-pk-f16-f32-inst,+f16bf16-to-fp6bf6-cvt-scale-insts,+flat-gvs-mode,\
    +fma-mix-bf16-insts,+fmacf64-inst,+globally-addressable-scratch,+permlane16-swap,+prng-inst,\
    +s-wakeup-barrier-inst,+shader-cycles-register,+tanh-insts,+tensor-cvt-lut-insts";
