// Generated from LLVM 22 by: tools/regenerate
//! What each real opcode does besides naming its operands.

use crate::isa::rows::effect::{Effect, Exit::*, Output::*, flag::*, work::*};

/// Each distinct set of effects.
pub(crate) static EFFECTS: [Effect; 135] = [
Effect { flags: READS_EXEC | SENDS_DATA, counters: LOADS | ADDRESSES, outputs: [Updated, Written], exit: Next }, // # BUFFER_ATOMIC_ADD_ADDR64_RTN_gfx6_gfx7
Effect { flags: READS_EXEC | SENDS_DATA, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // $ BUFFER_ATOMIC_ADD_ADDR64_gfx6_gfx7
Effect { flags: READS_EXEC | SENDS_DATA, counters: LOADS | ADDRESSES, outputs: [Exchanged, Written], exit: Next }, // % BUFFER_ATOMIC_CMPSWAP_ADDR64_RTN_gfx6_gfx7
Effect { flags: READS_EXEC, counters: LOADS | ADDRESSES, outputs: [Written, Written], exit: Next }, // & BUFFER_GL0_INV_gfx10
Effect { flags: READS_EXEC, counters: LOADS | ADDRESSES, outputs: [Merged, Written], exit: Next }, // \' BUFFER_LOAD_DWORDX2_TFE_ADDR64_gfx6_gfx7
Effect { flags: READS_EXEC | READS_M0, counters: LOADS | ADDRESSES, outputs: [Written, Written], exit: Next }, // ( BUFFER_LOAD_DWORDX3_LDS_BOTHEN_gfx90a
Effect { flags: READS_EXEC, counters: LOADS | ADDRESSES, outputs: [LoadedHigh, Written], exit: Next }, // ) BUFFER_LOAD_FORMAT_D16_HI_X_BOTHEN_gfx10
Effect { flags: READS_EXEC, counters: LOADS | ADDRESSES, outputs: [LoadedLow, Written], exit: Next }, // * BUFFER_LOAD_SBYTE_D16_BOTHEN_gfx10
Effect { flags: READS_EXEC | STORES_LOW | SENDS_DATA, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // + BUFFER_STORE_BYTE_ADDR64_gfx6_gfx7
Effect { flags: READS_EXEC | STORES_HIGH | SENDS_DATA, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // , BUFFER_STORE_BYTE_D16_HI_BOTHEN_gfx10
Effect { flags: READS_EXEC | READS_M0, counters: COPIES, outputs: [Written, Written], exit: Next }, // - CLUSTER_LOAD_ASYNC_TO_LDS_B128_SADDR_gfx1250
Effect { flags: READS_EXEC | DATA_SHARE | GDS_BIT, counters: SHARES, outputs: [Written, Written], exit: Next }, // . DS_ADD_F32_gfx10
Effect { flags: READS_EXEC | READS_M0, counters: SHARES | EXPORTS, outputs: [Written, Written], exit: Next }, // / DS_ADD_GS_REG_RTN_gfx11
Effect { flags: READS_EXEC | READS_M0 | GDS_BIT, counters: SHARES, outputs: [Written, Written], exit: Next }, // 0 DS_APPEND_gfx10
Effect { flags: READS_EXEC | DATA_SHARE | GDS_BIT, counters: COPIES, outputs: [Written, Written], exit: Next }, // 1 DS_ATOMIC_ASYNC_BARRIER_ARRIVE_B64_gfx12
Effect { flags: READS_EXEC, counters: SHARES, outputs: [Written, Written], exit: Next }, // 2 DS_BPERMUTE_B32_gfx10
Effect { flags: READS_EXEC | DATA_SHARE, counters: SHARES, outputs: [Written, Updated], exit: Next }, // 3 DS_BVH_STACK_PUSH8_POP1_RTN_B32_gfx12
Effect { flags: READS_EXEC | READS_M0, counters: EXPORTS, outputs: [Written, Written], exit: Next }, // 4 DS_DIRECT_LOAD_gfx12
Effect { flags: READS_EXEC | DATA_SHARE | GDS_BIT, counters: SHARES, outputs: [LoadedHigh, Written], exit: Next }, // 5 DS_READ_I8_D16_HI_gfx10
Effect { flags: READS_EXEC | DATA_SHARE | GDS_BIT, counters: SHARES, outputs: [LoadedLow, Written], exit: Next }, // 6 DS_READ_I8_D16_gfx10
Effect { flags: READS_EXEC | GDS_BIT, counters: SHARES, outputs: [Written, Written], exit: Next }, // 7 DS_SWIZZLE_B32_gfx10
Effect { flags: READS_EXEC | DATA_SHARE | GDS_BIT | STORES_HIGH, counters: SHARES, outputs: [Written, Written], exit: Next }, // 8 DS_WRITE_B16_D16_HI_gfx10
Effect { flags: READS_EXEC | DATA_SHARE | GDS_BIT | STORES_LOW, counters: SHARES, outputs: [Written, Written], exit: Next }, // 9 DS_WRITE_B16_gfx10
Effect { flags: READS_EXEC, counters: EXPORTS, outputs: [Written, Written], exit: Next }, // : EXP_DONE_gfx10
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: LOADS | SHARES | ADDRESSES, outputs: [Written, Written], exit: Next }, // ; FLAT_ATOMIC_ADD_F32_RTN_agpr_vi
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: STORES | SHARES | ADDRESSES, outputs: [Written, Written], exit: Next }, // < FLAT_ATOMIC_ADD_F32_SADDR_gfx12
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: LOADS | SHARES | ADDRESSES, outputs: [LoadedHigh, Written], exit: Next }, // = FLAT_LOAD_SBYTE_D16_HI_SADDR_gfx12
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: LOADS | SHARES | ADDRESSES, outputs: [LoadedLow, Written], exit: Next }, // > FLAT_LOAD_SBYTE_D16_SADDR_gfx12
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: 0, outputs: [Written, Written], exit: Next }, // ? FLAT_PREFETCH_B8_SADDR_gfx1250
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH | STORES_HIGH, counters: STORES | SHARES | ADDRESSES, outputs: [Written, Written], exit: Next }, // @ FLAT_STORE_BYTE_D16_HI_SADDR_gfx12
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH | STORES_LOW, counters: STORES | SHARES | ADDRESSES, outputs: [Written, Written], exit: Next }, // A FLAT_STORE_BYTE_SADDR_gfx12
Effect { flags: READS_EXEC, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // B GLOBAL_ATOMIC_ADD_F32_SADDR_gfx11
Effect { flags: READS_EXEC, counters: LOADS, outputs: [Written, Written], exit: Next }, // C GLOBAL_INV_gfx12
Effect { flags: READS_EXEC, counters: COPIES, outputs: [Written, Written], exit: Next }, // D GLOBAL_LOAD_ASYNC_TO_LDS_B128_SADDR_gfx1250
Effect { flags: READS_EXEC | READS_M0, counters: LOADS | ADDRESSES, outputs: [Merged, Written], exit: Next }, // E GLOBAL_LOAD_BLOCK_SADDR_gfx12
Effect { flags: READS_EXEC, counters: 0, outputs: [Written, Written], exit: Next }, // F GLOBAL_PREFETCH_B8_SADDR_gfx1250
Effect { flags: READS_EXEC | READS_M0, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // G GLOBAL_STORE_BLOCK_SADDR_gfx12
Effect { flags: READS_EXEC | STORES_HIGH, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // H GLOBAL_STORE_BYTE_D16_HI_SADDR_gfx10
Effect { flags: READS_EXEC | STORES_LOW, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // I GLOBAL_STORE_BYTE_SADDR_gfx10
Effect { flags: READS_EXEC, counters: STORES, outputs: [Written, Written], exit: Next }, // J GLOBAL_WBINV_gfx12
Effect { flags: READS_EXEC | SENDS_DATA | RETURNS_IF_ASKED, counters: LOADS | ADDRESSES, outputs: [Updated, Written], exit: Next }, // K IMAGE_ATOMIC_ADD_FLT_V1_V1_gfx12
Effect { flags: READS_EXEC | SENDS_DATA | RETURNS_IF_ASKED, counters: LOADS | ADDRESSES, outputs: [Exchanged, Written], exit: Next }, // L IMAGE_ATOMIC_CMPSWAP_V2_V1_gfx10
Effect { flags: READS_EXEC, counters: RAYS | ADDRESSES, outputs: [Written, Written], exit: Next }, // M IMAGE_BVH64_INTERSECT_RAY_a16_gfx12
Effect { flags: READS_EXEC, counters: RAYS | ADDRESSES, outputs: [Written, Updated], exit: Next }, // N IMAGE_BVH8_INTERSECT_RAY_gfx12
Effect { flags: READS_EXEC | MAY_FAIL, counters: SAMPLES | ADDRESSES, outputs: [Written, Written], exit: Next }, // O IMAGE_GATHER4H_V2_V1
Effect { flags: READS_EXEC, counters: SAMPLES | ADDRESSES, outputs: [Written, Written], exit: Next }, // P IMAGE_GET_LOD_V1_V1_gfx90a
Effect { flags: READS_EXEC | MAY_FAIL, counters: LOADS | ADDRESSES, outputs: [Written, Written], exit: Next }, // Q IMAGE_GET_RESINFO_V1_V1
Effect { flags: READS_EXEC | READS_M0 | READS_FLAT_SCRATCH, counters: LOADS | ADDRESSES, outputs: [Merged, Written], exit: Next }, // R SCRATCH_LOAD_BLOCK_SADDR_gfx12
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: LOADS | ADDRESSES, outputs: [Written, Written], exit: Next }, // S SCRATCH_LOAD_DWORDX2_SADDR_gfx10
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: LOADS | ADDRESSES, outputs: [LoadedHigh, Written], exit: Next }, // T SCRATCH_LOAD_SBYTE_D16_HI_SADDR_gfx10
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: LOADS | ADDRESSES, outputs: [LoadedLow, Written], exit: Next }, // U SCRATCH_LOAD_SBYTE_D16_SADDR_gfx10
Effect { flags: READS_EXEC | READS_M0 | READS_FLAT_SCRATCH, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // V SCRATCH_STORE_BLOCK_SADDR_gfx12
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH | STORES_HIGH, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // W SCRATCH_STORE_BYTE_D16_HI_SADDR_gfx10
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH | STORES_LOW, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // X SCRATCH_STORE_BYTE_SADDR_gfx10
Effect { flags: READS_EXEC | READS_FLAT_SCRATCH, counters: STORES | ADDRESSES, outputs: [Written, Written], exit: Next }, // Y SCRATCH_STORE_DWORDX2_SADDR_gfx10
Effect { flags: WRITES_SCC, counters: 0, outputs: [Written, Written], exit: Next }, // Z S_ABSDIFF_I32_gfx10
Effect { flags: READS_SCC | WRITES_SCC, counters: 0, outputs: [Written, Written], exit: Next }, // [ S_ADDC_U32_gfx10
Effect { flags: WRITES_SCC, counters: 0, outputs: [Updated, Written], exit: Next }, // \\ S_ADDK_I32_gfx10
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: Next }, // ] S_ADD_F16_gfx11
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: JumpBySource }, // ^ S_ADD_PC_I64_gfx12
Effect { flags: READS_EXEC | WRITES_EXEC | WRITES_SCC | MASK_OF_32, counters: 0, outputs: [Written, Written], exit: Next }, // _ S_ANDN1_SAVEEXEC_B32_gfx10
Effect { flags: READS_EXEC | WRITES_EXEC | WRITES_SCC | MASK_OF_64, counters: 0, outputs: [Written, Written], exit: Next }, // ` S_ANDN1_SAVEEXEC_B64_gfx10
Effect { flags: 0, counters: ADDRESSES, outputs: [Written, Written], exit: Next }, // a S_ATC_PROBE_BUFFER_IMM_gfx10
Effect { flags: 0, counters: SCALARS | ADDRESSES, outputs: [Updated, Written], exit: Next }, // b S_ATOMIC_ADD_IMM_RTN_gfx10
Effect { flags: 0, counters: SCALARS | ADDRESSES, outputs: [Written, Written], exit: Next }, // c S_ATOMIC_ADD_IMM_gfx10
Effect { flags: 0, counters: SCALARS | ADDRESSES, outputs: [Exchanged, Written], exit: Next }, // d S_ATOMIC_CMPSWAP_IMM_RTN_gfx10
Effect { flags: READS_M0, counters: 0, outputs: [Written, Written], exit: Next }, // e S_BARRIER_INIT_IMM_gfx12
Effect { flags: WRITES_SCC, counters: SCALARS, outputs: [Written, Written], exit: Next }, // f S_BARRIER_LEAVE_gfx12
Effect { flags: READS_SCC | WRITES_SCC, counters: SCALARS, outputs: [Written, Written], exit: Next }, // g S_BARRIER_SIGNAL_ISFIRST_IMM_gfx12
Effect { flags: READS_SCC | READS_M0 | WRITES_SCC, counters: SCALARS, outputs: [Written, Written], exit: Next }, // h S_BARRIER_SIGNAL_ISFIRST_M0_gfx12
Effect { flags: 0, counters: 0, outputs: [Updated, Written], exit: Next }, // i S_BITSET0_B32_gfx10
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: Jump }, // j S_BRANCH_gfx10
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: Call }, // k S_CALL_B64_gfx10
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: Conditional }, // l S_CBRANCH_CDBGSYS_AND_USER_gfx10
Effect { flags: READS_EXEC, counters: 0, outputs: [Written, Written], exit: Conditional }, // m S_CBRANCH_EXECNZ_gfx10
Effect { flags: READS_EXEC | WRITES_EXEC, counters: 0, outputs: [Written, Written], exit: Conditional }, // n S_CBRANCH_G_FORK_gfx6_gfx7
Effect { flags: READS_SCC, counters: 0, outputs: [Written, Written], exit: Conditional }, // o S_CBRANCH_SCC0_gfx10
Effect { flags: READS_VCC, counters: 0, outputs: [Written, Written], exit: Conditional }, // p S_CBRANCH_VCCNZ_gfx10
Effect { flags: READS_SCC, counters: 0, outputs: [Merged, Written], exit: Next }, // q S_CMOVK_I32_gfx10
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: End }, // r S_CODE_END_gfx10
Effect { flags: READS_SCC, counters: 0, outputs: [Written, Written], exit: Next }, // s S_CSELECT_B32_gfx10
Effect { flags: 0, counters: SCALARS, outputs: [Written, Written], exit: Next }, // t S_GET_BARRIER_STATE_IMM_gfx12
Effect { flags: READS_M0, counters: SCALARS, outputs: [Written, Written], exit: Next }, // u S_GET_BARRIER_STATE_M0_gfx12
Effect { flags: READS_M0 | FIRST_IS_OUTPUT | INDEXED_OUTPUT, counters: 0, outputs: [Written, Written], exit: Next }, // v S_MOVRELD_B32_gfx10
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: Return }, // w S_RFE_B64_gfx10
Effect { flags: READS_FLAT_SCRATCH, counters: SCALARS | ADDRESSES, outputs: [Written, Written], exit: Next }, // x S_SCRATCH_LOAD_DWORDX2_IMM_gfx10
Effect { flags: READS_EXEC | READS_M0, counters: SCALARS, outputs: [Written, Written], exit: Next }, // y S_SENDMSGHALT_gfx10
Effect { flags: 0, counters: 0, outputs: [Written, Written], exit: JumpToRegister }, // z S_SETPC_B64_gfx10
Effect { flags: SETS_REGISTER, counters: 0, outputs: [Written, Written], exit: Next }, // { S_SETREG_IMM32_B32_gfx10
Effect { flags: READS_M0 | WRITES_M0, counters: 0, outputs: [Written, Written], exit: Next }, // | S_SET_GPR_IDX_IDX_vi
Effect { flags: WRITES_M0, counters: 0, outputs: [Written, Written], exit: Next }, // } S_SET_GPR_IDX_MODE_vi
Effect { flags: SETS_MSBS, counters: 0, outputs: [Written, Written], exit: Next }, // ~ S_SET_VGPR_MSB_gfx12
Effect { flags: READS_EXEC | WRITES_EXEC | FIRST_IS_OUTPUT, counters: 0, outputs: [Updated, Written], exit: Conditional }, // \x7f S_SUBVECTOR_LOOP_BEGIN_gfx10
Effect { flags: 0, counters: TENSORS, outputs: [Written, Written], exit: Next }, // \x80 TENSOR_LOAD_TO_LDS_D2_gfx1250
Effect { flags: READS_EXEC | DPP16, counters: 0, outputs: [Written, Written], exit: Next }, // \x81 V_ADD3_U32_e64_dpp_gfx11
Effect { flags: READS_EXEC | READS_VCC | WRITES_VCC | DPP16, counters: 0, outputs: [Written, Written], exit: Next }, // \x82 V_ADDC_CO_U32_dpp_gfx9
Effect { flags: READS_EXEC | READS_VCC | WRITES_VCC, counters: 0, outputs: [Written, Written], exit: Next }, // \x83 V_ADDC_CO_U32_e32_gfx9
Effect { flags: READS_EXEC | READS_VCC | WRITES_VCC | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \x84 V_ADDC_CO_U32_sdwa_gfx9
Effect { flags: READS_EXEC | WRITES_VCC | DPP16, counters: 0, outputs: [Written, Written], exit: Next }, // \x85 V_ADD_CO_U32_dpp_gfx9
Effect { flags: READS_EXEC | WRITES_VCC, counters: 0, outputs: [Written, Written], exit: Next }, // \x86 V_ADD_CO_U32_e32_gfx9
Effect { flags: READS_EXEC | WRITES_VCC | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \x87 V_ADD_CO_U32_sdwa_gfx9
Effect { flags: READS_EXEC | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \x88 V_ADD_F16_sdwa_gfx10
Effect { flags: READS_EXEC | SELECTS_HALF, counters: 0, outputs: [Written, Written], exit: Next }, // \x89 V_ADD_I16_vi
Effect { flags: READS_EXEC | WRITES_EXEC | WRITES_VCC, counters: 0, outputs: [Written, Written], exit: Next }, // \x8a V_CMPSX_EQ_F32_e32_gfx6_gfx7
Effect { flags: READS_EXEC | WRITES_EXEC, counters: 0, outputs: [Written, Written], exit: Next }, // \x8b V_CMPSX_EQ_F32_e64_gfx6_gfx7
Effect { flags: READS_EXEC | WRITES_EXEC | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \x8c V_CMPX_CLASS_F16_sdwa_gfx10
Effect { flags: READS_EXEC | WRITES_EXEC | WRITES_VCC | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \x8d V_CMPX_CLASS_F16_sdwa_gfx9
Effect { flags: READS_EXEC | READS_VCC, counters: 0, outputs: [Written, Written], exit: Next }, // \x8e V_CNDMASK_B32_dpp8_gfx10
Effect { flags: READS_EXEC | READS_VCC | DPP16, counters: 0, outputs: [Written, Written], exit: Next }, // \x8f V_CNDMASK_B32_dpp_gfx10
Effect { flags: READS_EXEC | READS_VCC | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \x90 V_CNDMASK_B32_sdwa_gfx10
Effect { flags: READS_EXEC, counters: 0, outputs: [Merged, Written], exit: Next }, // \x91 V_CVT_PKACCUM_U8_F32_e32_gfx6_gfx7
Effect { flags: READS_EXEC | DPP16, counters: 0, outputs: [Merged, Written], exit: Next }, // \x92 V_CVT_PK_BF8_F32_fake16_e64_dpp_gfx11
Effect { flags: READS_EXEC, counters: 0, outputs: [Updated, Written], exit: Next }, // \x93 V_DOT2ACC_F32_F16_dpp8_gfx11
Effect { flags: READS_EXEC, counters: 0, outputs: [Written, Updated], exit: Next }, // \x94 V_DUAL_ADD_F32_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
Effect { flags: READS_EXEC | READS_VCC, counters: 0, outputs: [Written, Updated], exit: Next }, // \x95 V_DUAL_CNDMASK_B32_e32_X_DOT2C_F32_BF16_e32_gfx11
Effect { flags: READS_EXEC | READS_VCC, counters: 0, outputs: [Updated, Written], exit: Next }, // \x96 V_DUAL_DOT2C_F32_BF16_e32_X_CNDMASK_B32_e32_gfx11
Effect { flags: READS_EXEC, counters: 0, outputs: [Updated, Updated], exit: Next }, // \x97 V_DUAL_DOT2C_F32_BF16_e32_X_DOT2C_F32_BF16_e32_e96_gfx1250
Effect { flags: READS_EXEC | SDWA, counters: 0, outputs: [Updated, Written], exit: Next }, // \x98 V_FMAC_F32_sdwa_vi
Effect { flags: READS_EXEC, counters: 0, outputs: [High, Written], exit: Next }, // \x99 V_FMA_MIXHI_BF16_dpp8_gfx1250
Effect { flags: READS_EXEC | DPP16, counters: 0, outputs: [High, Written], exit: Next }, // \x9a V_FMA_MIXHI_BF16_dpp_gfx1250
Effect { flags: READS_EXEC, counters: 0, outputs: [Low, Written], exit: Next }, // \x9b V_FMA_MIXLO_BF16_dpp8_gfx1250
Effect { flags: READS_EXEC | DPP16, counters: 0, outputs: [Low, Written], exit: Next }, // \x9c V_FMA_MIXLO_BF16_dpp_gfx1250
Effect { flags: READS_EXEC, counters: 0, outputs: [Written, Written], exit: End }, // \x9d V_ILLEGAL
Effect { flags: READS_EXEC | READS_M0, counters: 0, outputs: [Written, Written], exit: Next }, // \x9e V_INTERP_MOV_F32_e64_gfx10
Effect { flags: READS_EXEC | READS_M0, counters: 0, outputs: [Updated, Written], exit: Next }, // \x9f V_INTERP_P2_F32_gfx10
Effect { flags: READS_EXEC | READS_M0 | FIRST_IS_OUTPUT | INDEXED_OUTPUT, counters: 0, outputs: [Written, Written], exit: Next }, // \xa0 V_MOVRELD_B32_dpp8_gfx10
Effect { flags: READS_EXEC | READS_M0 | FIRST_IS_OUTPUT | INDEXED_OUTPUT | DPP16, counters: 0, outputs: [Written, Written], exit: Next }, // \xa1 V_MOVRELD_B32_dpp_gfx10
Effect { flags: READS_EXEC | READS_M0 | FIRST_IS_OUTPUT | INDEXED_OUTPUT | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \xa2 V_MOVRELD_B32_sdwa_gfx10
Effect { flags: READS_EXEC | READS_M0 | DPP16, counters: 0, outputs: [Written, Written], exit: Next }, // \xa3 V_MOVRELS_B32_dpp_gfx10
Effect { flags: READS_EXEC | READS_M0 | SDWA, counters: 0, outputs: [Written, Written], exit: Next }, // \xa4 V_MOVRELS_B32_sdwa_gfx10
Effect { flags: READS_EXEC | PACKED, counters: 0, outputs: [Written, Written], exit: Next }, // \xa5 V_PK_ADD_BF16_gfx1250
Effect { flags: READS_EXEC | DPP16, counters: 0, outputs: [Updated, Written], exit: Next }, // \xa6 V_PK_FMAC_F16_dpp_gfx10
Effect { flags: READS_EXEC | PACKED | PACKED_MOVE, counters: 0, outputs: [Written, Written], exit: Next }, // \xa7 V_PK_MOV_B32_vi
Effect { flags: READS_EXEC | READS_M0 | INDEXED_OUTPUT, counters: 0, outputs: [Updated, Updated], exit: Next }, // \xa8 V_SWAPREL_B32_gfx10
Effect { flags: 0, counters: 0, outputs: [Merged, Written], exit: Next }, // \xa9 V_WRITELANE_B32_e64_gfx11
];

/// The character that stands for row 0.
pub(crate) const FIRST_CHARACTER: u8 = 35;

/// Each real opcode's row, as a string, which compiles faster than a list.
pub(crate) static EFFECT_OF: [u8; 36223] = *b"\
#$#####$$$$$####$$$$####$$$$####$$$$####$$$$##$$##$$##$$##$$###$$$###$$$###$$$###$$$##$$##$$##$$\
##$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$\
##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$####\
#$$$$$#####$$$$$##$$##$$##$$##$$%$%%%%%$$$$$%%%%%$$$$$%%%%%$$$$$%%%%%$$$$$%%$$%%$$%%$$%%$$%$%%%%\
%$$$$$%%%%%$$$$$%%%%%$$$$$%%%%%$$$$$%%$$%%$$%%$$%%$$##$$##$$##$$##$$##$$##$$##$$##$$##$$##$$##$$\
##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$##\
###$$$$$##$$##$$##$$##$$%$%%%$$$%%%$$$%%%$$$%%%$$$%$%%$$%%$$%%$$%%$$#$###$$$###$$$###$$$###$$$##\
$$##$$##$$##$$#$##$$##$$##$$##$$#$###$$$###$$$###$$$###$$$##$$##$$##$$##$$#$##$$##$$##$$##$$#$##\
###$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$\
##$$##$$##$$##$$###$$$###$$$###$$$###$$$##$$##$$##$$##$$###$$$###$$$###$$$###$$$##$$##$$##$$##$$\
#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$\
$$$$##$$##$$##$$##$$###$$$###$$$###$$$###$$$##$$##$$##$$##$$###$$$###$$$###$$$###$$$##$$##$$##$$\
##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$##\
###$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$##\
###$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##\
$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$\
#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$\
#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$\
##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$\
$$#####$$$$$##$$##$$##$$##$$#$#####$$$$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$#$#####$$$\
$$#####$$$$$#####$$$$$#####$$$$$##$$##$$##$$##$$&&&&&&&&&&&&&&&&&&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\
\'\'\'\'&&&&&&&&&&&&&&&&&&&((((((((&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&&&&&&((((((((&&&\
&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&&&&&&(((((((((((((((((&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\
\'\'\'\'\'\'\'&&&&&&&&))))))))))))))))))))))))))))))))))))))))))))&&&&&&&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&\
&&&&&&&&&&&\'\'\'\'&&&&&&&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&\'\'\'\'&&&&&&&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\
\'\'\'\'\'\'\'&&&&&&&&&&&&\'\'\'\'&&&&&&&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&\'\'\'\'&&&&&&&&&&&&&&&&&&&&&\
\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&&&&&&&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&&&&\
&&&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&&&&&&(((((((((((((((((&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\
\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&****))))))))))))))))))))))))))))))))))))))))))))**********************\
******************&&&&&(((((((((((((((((&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&****)))))))))\
)))))))))))))))))))))))))))))))))))****************************************&&&&&&&&&&&((((((((((\
(((((((&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&****))))))))))))))))))))))))))))))))))))\
))))))))****************************************&&&&&(((((((((((((((((&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\
\'\'\'\'\'\'\'\'\'&&&&&&&&&&&&&&&&&&&(((((((((((((((((&&&&&&&&&&\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'\'&&&&&&&&++++++,,\
,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,++++++++++++++++++++++++++++++++++++++++++++++++$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$((++++++,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,,++++++++++++++++++++++++++++++++++++++\
++++++++++&&&&&&&--------((((((......./.........................................................\
..................000001.2222223333.............................................................\
00000................................4////////////////////////..................................\
................................................................................................\
................................................................................................\
..............................22222////................................422222...................\
...............0000..................................55556666......55556666......55556666.......\
................................./................................77777.........................\
.........0000......8888999999............8888999999.............................................\
.........................................:::::4444:::::;;;;;<<<<;;;;;<<<<;;;;;;;<;;;;;;;<<<<<<<<\
<<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;<<;;<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;<<\
<<<;;;;;<;;<<<<<<;;;;;<;;<<<<<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;<<<<;;;;;<<<<;;;;;;;<;;;;;;;<<<<<<\
<<<<<;;;;<<<;;;;<<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;;;<;;;;;;;<<<<<<<<<<\
<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;;;<;;;;;;;<<<<<<<<<<<;;;;;;;<;;;;;;;<<\
<<<<<<<<<;;;;;;;;;;;;;;;;;;;;;;;;;;;;;;=====>>>>>;;;;;;=====>>>>>;;;;;;=====>>>>>;;;;;;;;;;;;??@\
@@@@AAAAAA<<<<<<<<<<<<<<<<<<<<<<<<@@@@@AAAAAA&&&&&&&&&&BBBBBBBB&&&&&&&&BBBBBB&&&&&&&&&&BBBB&&&&&\
&&&&&BBBBBBBBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&BB&&&\
&&&BBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&&&BB&&BBBB&&&&&&BBB&&BBBBB&&&&&&BBB&&BBBBB&&&&&&&\
&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&&&&&&&BBBBBB&&&&&&&&BBBBBB&&BB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBB\
B&&&&&&BBBB&&&&&&&&BBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBB\
B&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&&&&&&&&&BBBB&&&&&&&&&\
&BBBBBBBBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBB&&&&&&&&&&BBBB&&&&&&&&&&BBBBBBBBBBBBCDDDDDDDDEE\
&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&((((((((((((((((((((((((((((((((((((((&&&&&&))))))))******\
**&&&&&&&&))))))))********&&&&&&&&&&&&&&&&&&&&&&&&))))))))********&&&&&&&&&&&&&&&&FFDDDDDDDDGGHH\
HHHHHHIIIIIIIIBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBBHHHHHHHHIIIIIIIIJJ$$$$$$$$$$$$KKKKKKKKKKKK$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$LL\
LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL\
LLLLLLLLLLLLLLLLLLLLLL$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$LLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLLL\
LL$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$KKKKKKKKKKKK$$$$$$$$$$$$KKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$KKKKKKKKKKKK$$$$$$$$$$\
$$KKKKKKKKKKKK$$$$$$$$$$$$KKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KK$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKK\
KKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKKMMMMMMMMMMNNMMMMMMMMMMOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOPOOOOPOOOOOOPOOOOOPOOOOPOOOOPOOOOOOPOOOOOPOOOOPOOOOPOOOOOOPOOOOOPOOOOPOOOOPOOOOOOPOOOO\
OPOOOOPOOOOPOOOOOOPOOOOOPQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQ\
QQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&Q\
QQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQ\
Q&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQ\
QQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQ\
QQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&\
QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ\
&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQ\
Q&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQ\
QQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQQQQQ&QQQQ&QQQQQQ&QQQQQQ&QQOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPP\
PPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPP\
PPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPP\
PPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPP\
PPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPP\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPP\
PPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPP\
PPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPP\
PPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPP\
PPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPP\
PPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPP\
PPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPP\
PPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPPPPPOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPPPPPPPPPPOOOO\
OOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOOPPPPPPPPPP\
PPPPPOOOOPOOOOPOOOOOOPOOOOOPOOOOPOOOOPOOOOOOPOOOOOPOOOOPOOOOPOOOOOOPOOOOOPOOOOPOOOOPOOOOOOPOOOOO\
POOOOPOOOOPOOOOOOPOOOOOPPPPPPPPPPPPPPPP$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$44RRRRSSSSSSSSSSS\
SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS(((((((((((((((((((((((((((((((((((((((((((\
((TTTTTTTTTTTTTTTTUUUUUUUUUUUUUUUUSSSSSSSSSSSSSSSSTTTTTTTTTTTTTTTTUUUUUUUUUUUUUUUUSSSSSSSSSSSSSS\
SSTTTTTTTTTTTTTTTTUUUUUUUUUUUUUUUUSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSVVVVWWWWWWWWWWWWWWWWXXXXXXXXXX\
XXXXXXYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYYWWWWWWWWWWWWWWWWXXXXXXXXXX\
XXXXXXZZZZZZZZZZ[[[[[\\\\\\\\\\]]]]ZZZZZ^ZZZZZ]Z___````___````ZZZZZZZZZZ___`````___````ZZZZZZZZZZ___`\
````ZZZZZZZZZZaaaaaaaaaaaaaaaaaaaaaaaabbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccdd\
ccddccdddcccddccddccdddcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbccc\
bbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbc\
ccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbb\
bcccbbccbbccbbbcccee]ef]ghe]]]]]ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ]]]]]]]]]]ZZZZZZZZZZZZZZ\
ZZZZZZ]]]]iiiiiiiiiiiiiiiiiiiijjjjjjjjjj]]]]]]]]]]bbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbcc\
bbccbbbcccddccddccdddcccddccddccdddcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbb\
ccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbccc\
bbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbcccbbccbbccbbbc\
ccbbccbbccbbbcccbbccbbccbbbccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc\
cccccccccccccccccccaccccccccccccccccccccckkkkkllllllllllllllllllllllllllllllllmmmmmmmmmmmmmmmmmm\
mmnnnnnnoooooooooooooooooooopppppppppppppppppppp]]]]]]]qqqqqqqqqqqqqqqZZZZZZZZZZZZZZZZZZZZZZZZZZ\
ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ\
ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZrrrssssssssss]]]]]]]]]]]]]]]]ccccccccccccccccc\
ccccccc]]]]]]]]]]rrrrrrrrrrrrr]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]iiii]]]]]]]]]]]]]tu]ccc]\
]]]]]]]]]]]ccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc\
ZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZZ]]]]]]ZZZZZZZZZZccccc]]]]]]ZZZZZZZZZZ]]]]]]vvvvvvvvvvvvveeee\
eeeeee]]]]]]]]]]iiiii]]]]]]]]]]]]]]]]]]ZZZZZZZZZZ___`````]]]]]ZZZZZZZZZZ___`````ZZZZZZZZZZ___```\
`ZZZZZZZZZZ___`````ZZZZZZZZZZ___`````]]]]]]]]]]]]]]aaaaZZZZZZZZZZwwwwwww]]]]]]]xxxxxxxxxxxxxxxxx\
xxxxxxxxxxxxxxxxxxxxxxxxxyyyyyttttyyyyy]]]]]]]]]]zzzzzz]]]]]]]]]]]{{{{{]]|}]|~]]]]]]]]]]]]]]]]cc\
ccccccccccccccccccc[[[[[\x7f\x7f\x7f\x7f]]]]ZZZZZZZZZZ]kkkkkk]]]]]]]]]]]]eeeee]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]\
]]]]]]]e]]]]ZZZZZZZZZZZZZZZZZZZZ___`````ZZZZZZZZZZ___`````&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&\
&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&\
&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&&$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\
$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\x80\x80BB\x80\x80FFFFF\x81\x81FFFF\x82\x83F\x84\x82\x83\x83FF\x84\x83\x83\x83\
\x83\x83\x83\x83\x83\x83\x82\x82\x82\x82\x82\x82\x82\x82\x82\x83\x83\x83FF\x81\x81FFF\x84\x84\x84\x85\x86FF\x81\x81FFFF\x87F\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\
\x88\x81F\x81FFFFF\x89\x86FFFF\x81\x81FFFFF\x81FF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FF\x89FF\x81\x81FFFFF\x81\x81FF\x89FF\x81\x81FFFFF\x81\x81\x81FFFFF\x81\x81FFF\x88\x81FF\x88\x88\x81\x85F\x86FF\x88\x87\
\x81F\x81FFF\x81\x81FFFF\x81\x81FFFFFFFF\x81\x81FFFF\x81\x81FFFFFFFF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FF\x81\x81FFFF\x81FFFF\x81\x81FF\x89\x88\x88FF\x81\x81\
FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFFFFFFF\x81FFF\x81FFFFF\x81\x81FFFFFFF\x81\x81FFFFFFF\x81\x81FFFFFFF\x81\x81FFFFFFFF\x81\x81FFFFFFFF\x81\x81\x81\
\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88F\x81FF\x81F\x89F\x81FFF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81F\
FFFFFFFFFFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FF\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\x8a\x8b\
\x8a\x8b\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x86F\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8d\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8d\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\
\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8a\x8b\x8c\x8d\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8a\
\x8b\x8c\x8d\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\
\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\
\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\
\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\
\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8c\x8c\x8d\x8b\x8a\x8a\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8c\x8d\x8b\x8b\x8b\x8b\
\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8a\x8b\x8c\x8d\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\x8c\x8d\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8b\x8c\
\x8c\x8d\x8b\x8b\x8b\x8a\x8a\x8b\x8b\x8b\x8b\x8b\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x87\x87\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x87\x87\x87\x86\x86\x86\x86\x86FFF\
FF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\
FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86FFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86FFF\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86FFFF\x86F\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86FFFF\x86F\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86FFFF\x86\x86FF\x86\x86\x86\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\
FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\
\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\
\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFF\
FFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\
\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86\
FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\
\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFF\
FF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86F\
FFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\
\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFF\
F\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86F\
FFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\
\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\
\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\
\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFF\x86\x86FF\x88\x88\x87\x86\x86\x86FFF\x88\x88\x87\x86\x86\x86FFF\x86\x86\x86\x86\x86\x86\x86FFF\x86\x86\x86\x86\
\x86\x86\x86FFF\x86\x86\x86\x86\x86\x86\x86FFF\x86F\x86F\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86FFFF\x86F\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86FFFF\x86\x86FF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\
\x86\x86FFFFFF\x88\x88\x87\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFF\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86\x86FFFFFFFFF\x88\x88\x87\x86\x86\x86\x86\x86FFFFFFF\x81\x81FFFF\x81\x81FF\x8e\x8e\x8e\x8e\x8e\x8e\x8e\x8e\x8e\x8f\x8f\x8f\x8f\x8f\
\x8f\x8f\x8f\x8f\x8f\x8e\x8e\x8e\x8e\x8eFF\x81\x81FFFFF\x90\x90\x90\x90\x90F\x81FF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FF\
\x81\x81FFFF\x81\x81FFFF\x81\x81FFFFFFF\x81\x81FFFFFFF\x81\x81FFFFFFF\x81\x81FFFFFF\x81FF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFFFF\x88\x88\x88F\x81\
FF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88\x81FFF\x81FF\x81FF\x81FF\x81F\x88F\x81\
\x81FFF\x81FF\x88FF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFFFFF\x81\x81\x81\x81FFFFFFF\x81\x81\x81FFFF\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81F\
FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81F\
FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFF\x81\x81FFFFF\x81FFFFF\x81\x81FFFFF\x81FFFFFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFFFF\x88\x88\x88FF\
\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\
\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFF\
FF\x88\x88\x88\x91\x91\x91FFFFFFFFFFFFF\x81FFFFF\x88F\x81FFF\x81FF\x81F\x91\x91\x92\x92\x91\x91\x91\x91\x92\x92\x91\x91\x91F\x81FF\x81FF\x81FF\x81FF\x81FFF\x81FF\x81FF\x81FF\x81F\x81FFFF\x88FF\x81FFFF\x88FFF\
\x81FF\x81F\x91\x91\x92\x92\x91\x91\x91\x92\x91\x91\x92\x91\x91\x91\x92\x92\x91\x91\x91FF\x81\x81FFFFF\x81\x81FFFFFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\
F\x81\x81FFFFFFF\x81\x81FFFFFF\x81\x81FFFFFF\x88\x88\x88FF\x91\x91FFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x91\x91\x91FFFFFF\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91\x91FFFFFFFFFFFF\
FFFFFFFFF\x91\x91\x91FFFFFFFFFFFFFFF\x91\x91\x92\x91\x91\x92\x91\x91\x91\x92\x92\x91\x91\x91\x91\x91\x92\x91\x91\x92\x91\x91\x92\x91\x91\x91\x92\x92\x91\x91\x91F\x81FF\x81FFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\
\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FF\x89\x89FFFFFF\x81FFFFFFF\x8e\x8e\x8e\x8e\x8e\
\x8f\x8e\x8e\x8e\x8e\x8e\x8eFFFFF\x81FFFFFF\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93FF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFFF\x81\x81FFFFFFFF\x93\x93\x93\x93\x93\x93F\x81FF\x81FF\x81FF\x81FF\
FFFFFFF\x93\x93\x93\x93\x93\x93FFFFFFFFFFFFFFFFFFFFFF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\
FFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFF\x8e\x8e\x8eF\x8e\x8e\x8e\x8e\x8eF\x8eFF\x8e\x8e\x8e\x94\x95\x95\x95\x94\x95\x95\x95\x8e\x8e\x8e\x94\x95\x95\x95\
\x8e\x8e\x8eFF\x8e\x8e\x8eF\x8eF\x8e\x8e\x8eF\x8eF\x8e\x8e\x8eF\x8eF\x8e\x8e\x8eF\x8e\x8e\x8eF\x8e\x8e\x8eF\x8e\x8e\x8eF\x8e\x8e\x8eF\x8e\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x96\x96\x96\x97\x97\x97\x97\x97\x97\x97\x97\x93\x93\x93\x97\x97\x97\x97\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\
\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x96\x96\x96\x97\x97\x97\x97\x97\x97\x97\x97\x93\x93\x93\x97\x97\x97\x97\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\
\x93\x93\x93\x93FFFFFFFFF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x96\x96\x96\x97\x97\x97\x97\x97\x97\x97\x97\x93\x93\x93\x97\x97\x97\x97\x93\x93\x93\x93\x93\
\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93FFFFFFFFF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\
FFF\x94\x94\x94FFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFF\
\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFF\
F\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFF\
FF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\x94\
FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\
\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\x94FFFFFFFFFFFFFFFFFFF\
FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x8e\x8e\x8e\x94\x94\x94\x94\x94\x94\x94\x94FFF\x94\x94\x94\x94FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\
FFFFFFFFFF\x94\x94\x94FFFFFFFFFFFFFF\x81FF\x81FF\x81FF\x81FF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\
\x81FFFF\x88\x88F\x81\x81FFFFFF\x88\x88\x88F\x81\x81FFFFFF\x88\x88\x88F\x81\x81FFFFFF\x88\x88\x88F\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFF\
FF\x88\x88\x88\x81\x81FFFFF\x81FFFFFFFFFFFFFFF\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x98\x93\x93\x93\x93\x93\x93\x93\x93\x93FFFFFFFFF\
FFFFF\x81\x81FFFF\x81\x81FF\x89\x89FFF\x81\x81FFFFF\x81FFFFFFFF\x99\x9a\x99\x99\x99\x9a\x9a\x99\x99\x99\x99\x9b\x9c\x9b\x9b\x9b\x9c\x9c\x9b\x9b\x9b\x9bF\x81FFF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81\
FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FF\
FFF\x88\x88\x88\x81\x81FFFFF\x81FFFFFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFF\x9d\x9e\x9e\x9e\x9e\x9e\
\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9e\x9eF\x9e\x9e\x9e\x9f\x9e\x9e\x9f\x9f\x9e\x9e\x9e\x9e\x9eF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81FFFFF\x81FFFFFFFF\x81\x81\
FFFFFF\x81FF\x81FF\x81FF\x81FFFF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFF\x88\x88\x81FFFF\x81\x81FF\x89\x88\x88\
FF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81F\x81FFFFFF\x81\x81FFFF\x81FFFFFFF\x81\x81FFFF\x81FFFF\x81\x81FF\x89\x88\x88FF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFF\
FF\x88\x88\x88\x81FFFFFFFF\x93\x93\x93\x98\x93\x93\x93\x93\x93\x93\x93\x93\x93\x98\x93\x93\x93\x93FFFFFFFF\x81F\x81F\x89FFFFFF\x81\x81FFFF\x81\x81FF\x89\x89FFF\x81\x81FFFF\x81\x81FFFFFF\x81\x81FFFFFFFFFFFFFF\
F\x99\x9bF\x81F\x81FFF\x81\x81FFFF\x81\x81FF\x89\x89FFF\x81\x81FFFF\x81\x81FFFFFF\x81\x81FFFFF\x81FFFFFF\x81F\x89F\x81F\x89F\x81FFFFFF\x81\x81FF\x89FF\x81\x81FF\x89FF\x81\x81FFFFFF\x81FF\x81FF\
\x81FFF\x81\x81FF\x89FF\x81\x81FF\x89FF\x81\x81FFFFFF\x81FF\x81FF\x81FFF\x81FF\x81FF\x81FF\x81FF\x81FF\x81F\x81\x81FFF\x81FF\x81FF\x81FFF\x81\x81FFF\x81FF\x81FF\x81FFF\x81\x81FFF\x81FF\x81FF\x81F\
F\x81FF\x81\x81FFFF\x88\x88\x88FF\x81\x81\x81FFFFF\x81FFFF\x88\x88\x88FFFF\x81FFFF\x81\x81FF\x89\x88\x88FF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFF\x81FF\x81FF\x81FF\x81FF\x81F\
F\x81F\x81F\x81F\x81FFFF\x81\x81FF\x89\x88\x88FF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFF\x81\x81FFFFFFFF\x81\x81FFFFFF\x81F\x89F\x81F\x89F\x81FFFFFF\x81\x81FF\x89FF\x81\x81\
FF\x89FF\x81\x81FFFFFF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FF\x89\x89FF\x81\x81FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\
FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\
FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\x81F\x89F\x81F\x89F\x81FFFFFF\x81\x81FFF\
F\x81\x81FF\x89\x89FF\x81\x81FFFFFF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FF\x89\x89FF\x81\x81FFFFFF\x81FF\x81FF\x81FFF\x81FF\x81FF\x81FF\x81FF\x81FF\x81F\x81\x81FFF\x81FF\x81FF\x81FFF\x81\x81FFF\
\x81FF\x81FF\x81FFF\x81\x81FFF\x81FF\x81FF\x81FF\x81FF\x81\x81FFFF\x88\x88\x88FF\x81\x81\x81FFFFF\x81FFFF\x88\x88\x88FFFF\x81FFFF\x81\x81FF\x89\x88\x88FF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFF\
F\x88\x88\x88\x81FFFF\x81FF\x81FF\x81FF\x81FF\x81FF\x81F\x81F\x81F\x81FFFF\x81\x81FF\x89\x88\x88FF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81F\xa0\xa0\xa0\xa1\xa1\xa1\xa0\xa0\xa0\xa0\xa0\xa0\xa0\xa1\xa1\xa0\xa0\xa0\xa0\xa0\xa2\xa0\
\xa0\xa0\xa1\xa1\xa1\xa0\xa0\xa0\xa0\xa0\xa1\xa1\xa0\xa0\xa0\xa2\xa0\xa0\xa0\xa1\xa1\xa1\xa0\xa0\xa0\xa0\xa0\xa0\xa0\xa1\xa1\xa0\xa0\xa0\xa0\xa0\xa2\x9e\x9e\x9e\xa3\xa3\xa3\x9e\x9e\x9e\x9e\x9e\x9e\x9e\xa3\xa3\x9e\x9e\x9e\x9e\x9e\xa4FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81\
FF\x81FFFFFFFFFFFFFF\x81\x81FFFFFFF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FF\
FFF\x88\x88\x88\x81F\x81FFFFFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFFFFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFFFFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFF\
F\x88\x88\x88F\x81\x81FFFFFFF\x88\x88\x88FFF\x81FFFF\x81\x81FF\x89\x88\x88FF\x81\x81FF\x81FFFFFFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FFFFFFFFFFFFFFFFFFFF\x81\x81FFFF\x81\
\x81FFFF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FF\x81\x81FFFFFF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFF\
F\x91\x91\x91\x97\x97\x97\x97\x91\x97\x97FF\x91\x91\x91\x91FFFFFFF\x81\x81FFFFFFFFFFFFF\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\x93\xa6\xa6\x93\x93\x93\x93\x93\x93\x98\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\
\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa7\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5\xa5F\x81\x81FFF\x81FF\x88FFFFFF\x81FF\x81FF\x81FF\x81FFFFFF\x81\x81FFFFF\
F\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFFFFFFFFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88FFFFFFF]]]]\
]FF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFFF\x81FF\x81FF\x81FF\x81FFFFFF\x81\x81FFFFF\
F\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFFFFFFFFFFFF\x81\x81FFFFFFF\x81\x81FFFFFFF\x81\x81FFFFFFF\x81\x81FF\
FFFF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88\x81FF\x88F\x81FF\x81FF\x81FF\x81FFF\x81\x81FFFF\x81\x81FFFF\x81\x81FFF\
F\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93F\x81FF\x81FF\x81FF\x81FF\x81\x81FFFFFF\x81\x81FFFF\x81\x81\
FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81FFFFFFFFFF\x82\x83F\x84\x82\x83\x83FF\x84\x82\x83F\x84\x82\x83\x83FF\x84\x83\x83\x83\x83\x83\x83\x83\x83\x83\x82\x82\x82\x82\x82\x82\x82\x82\x82\x83\x83\x83FF\x81\
\x81FFF\x84\x84\x84\x85\x86FF\x81\x81FFFF\x87F\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x86FFFF\x81\x81\x81FFFFF\x81\x81FFF\x88\x81\
FF\x88\x88\x81\x85F\x86FF\x88\x87\x83\x83\x83\x83\x83\x83\x83\x83\x83\x82\x82\x82\x82\x82\x82\x82\x82\x82\x83\x83\x83FF\x81\x81FFF\x84\x84\x84\x85\x86FF\x81\x81FFFF\x87F\x81\x81FFFFFF\x81\x81FFFF\x81\x81FF\x88\x88\x88FF\x81\x81FFFF\x81\x81FFFFF\x81\x81\x81\x81F\
FFFFFF\x81\x81FFFFF\x88\x88\x88\x89\x86FFFF\x81\x81FFFF\x81\x81FF\x89FF\x81\x81FFFFF\x81\x81FF\x89FF\x81\x81FFFFF\x81\x81\x81FFFFF\x81\x81FFF\x88\x81FF\x88\x88\x81\x85F\x86FF\x88\x87\x81F\x81F\xa8\xa8\xa8\x97\x97\x97\x97\x97\x97\
\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93\x93FFFFFFFFFFF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FF\x81FFFFFFFF\x81\x81FFFF\x81\x81FFFF\x81\
\x81FFFF\x81\x81FFF\x81\x81FFFF\x88\x88\x88FFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\x81\x81FFFFF\x81FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\
FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF\xa9\xa9\xa9\xa9\xa9FF\x81\x81FFFFFFF\x81\x81\x81\x81FFFFFF\x81\x81FFFF\x88\x88\x88FF\x81\x81FFFFF\x81\x81F\
FFF\x81\x81FFFFF\x81\x81\x81\x81FFFFFFF\x81\x81FFFFF\x88\x88\x88\
";
