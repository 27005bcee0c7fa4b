// The back end's private declarations, as `nm -C` lists them, and the numbering of its enums.
#pragma once

#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include <functional>
#include <optional>

namespace llvm {
struct AMDGPUInstPrinter {
  static const char *getRegisterName(MCRegister);
};

namespace AMDGPU {
bool isSGPR(MCRegister, const MCRegisterInfo *);
bool isHi16Reg(MCRegister, const MCRegisterInfo &);
bool isInlineValue(MCRegister);
MCRegister getMCReg(MCRegister, const MCSubtargetInfo &);
MCRegister mc2PseudoReg(MCRegister);
unsigned getRegBitWidth(unsigned);
const MCRegisterClass *getVGPRPhysRegClass(MCRegister, const MCRegisterInfo &);
unsigned getVGPREncodingMSBs(MCRegister, const MCRegisterInfo &);
MCRegister getVGPRWithMSBs(MCRegister, unsigned, const MCRegisterInfo &);

enum class OpName : uint8_t;
int16_t getNamedOperandIdx(uint16_t, OpName);
OpName getOperandIdxName(uint16_t, int16_t);
bool isKImmOperand(const MCInstrDesc &, unsigned);
bool isSISrcFPOperand(const MCInstrDesc &, unsigned);
bool isSISrcInlinableOperand(const MCInstrDesc &, unsigned);
std::pair<const OpName *, const OpName *> getVGPRLoweringOperandTables(const MCInstrDesc &);
bool hasAny64BitVGPROperands(const MCInstrDesc &, const MCInstrInfo &, const MCSubtargetInfo &);
bool isDPALU_DPP(const MCInstrDesc &, const MCInstrInfo &, const MCSubtargetInfo &);
bool supportsScaleOffset(const MCInstrInfo &, unsigned);
unsigned getTemporalHintType(MCInstrDesc);
int getMCOpcode(uint16_t, unsigned);

using Test = bool(unsigned);
Test getMUBUFHasVAddr, getMUBUFHasSrsrc, getMUBUFHasSoffset, getMUBUFIsBufferInv, getMUBUFTfe,
    getMTBUFHasVAddr, getMTBUFHasSrsrc, getMTBUFHasSoffset, getSMEMIsBuffer, getVOP1IsSingle,
    getVOP2IsSingle, getVOP3IsSingle, isVOPC64DPP, isVOPCAsmOnly, getMAIIsDGEMM, getMAIIsGFX940XDL,
    getWMMAIsXDL, isVOPD, isMAC, isPermlane16, isCvt_F32_Fp8_Bf8_e64, isGenericAtomic, isAsyncStore,
    isTensorStore, isTrue16Inst, isDPALU_DPP32BitOpc, isPackedFP32Inst, isDPMACCInstruction;
using Number = int(unsigned);
Number getMUBUFBaseOpcode, getMUBUFElements, getMTBUFBaseOpcode, getMTBUFElements, getBitOp2,
    getFPDstSelType, mapWMMA2AddrTo3AddrOpcode, mapWMMA3AddrTo2AddrOpcode;
// Each returns the opcode's row in one table, or null: that table is a fact's domain.
using Row = const void *(unsigned);
Row getMUBUFOpcodeHelper, getMTBUFOpcodeHelper, getSMEMOpcodeHelper, getVOP1OpcodeHelper,
    getVOP2OpcodeHelper, getVOP3OpcodeHelper, getMAIInstInfoHelper, getWMMAInstInfoHelper,
    getTrue16OpcodeHelper, getFP4FP8DstByteSelHelper, getDPMACCInstructionHelper;
int getMUBUFOpcode(unsigned, unsigned);
int getMTBUFOpcode(unsigned, unsigned);

struct HalfLoads {
  unsigned opcode, high, low;
};
const HalfLoads *getT16D16Helper(unsigned);

struct MixedFormats {
  unsigned opcode, widest;
};
const MixedFormats *isMFMA_F8F6F4(unsigned);
const MixedFormats *getMFMA_F8F6F4_WithFormatArgs(unsigned, unsigned, unsigned);
const MixedFormats *getWMMA_F8F6F4_WithFormatArgs(unsigned, unsigned, unsigned);
uint8_t mfmaScaleF8F6F4FormatToNumRegs(unsigned);
uint8_t wmmaScaleF8F6F4FormatToNumRegs(unsigned);

struct ImageOpcode {
  uint16_t opcode, operation;
  uint8_t encoding, data, address, addressOperands;
};
struct MIMGBaseOpcodeInfo {
  unsigned operation;
  bool store, atomic, atomicPair, sampler, gather;
  uint8_t extra;
  bool gradients, g16, coordinates, lod, d16, msaa, bvh, a16, noReturn, pointSample;
};
struct MIMGDimInfo {
  unsigned dimension;
  uint8_t coordinates, gradients;
  bool msaa, array;
  uint8_t encoding;
  const char *name;
};
struct ImageMapping {
  unsigned from, to;
};
const ImageOpcode *getMIMGInfo(unsigned);
const MIMGBaseOpcodeInfo *getMIMGBaseOpcode(unsigned);
const MIMGDimInfo *getMIMGDimInfo(unsigned);
const MIMGDimInfo *getMIMGDimInfoByEncoding(uint8_t);
int getMIMGOpcode(unsigned, unsigned, unsigned, unsigned);
int getMaskedMIMGOp(unsigned, unsigned);
unsigned getAddrSizeMIMGOp(const MIMGBaseOpcodeInfo *, const MIMGDimInfo *, bool, bool);
using Mapping = const ImageMapping *(unsigned);
Mapping getMIMGLZMappingInfo, getMIMGMIPMappingInfo, getMIMGBiasMappingInfo,
    getMIMGOffsetMappingInfo, getMIMGG16MappingInfo;

struct Sides {
  bool x, y;
};
Sides getCanBeVOPD(unsigned, unsigned, bool);
bool hasVOPD(const MCSubtargetInfo &);
bool hasG16(const MCSubtargetInfo &);
unsigned getVOPDEncodingFamily(const MCSubtargetInfo &);
unsigned getVOPDOpcode(unsigned, bool);
int getVOPDFull(unsigned, unsigned, unsigned, bool);
std::pair<unsigned, unsigned> getVOPDComponents(unsigned);

namespace VOPD {
struct Properties {
  unsigned sources, literalSlot;
  bool accumulates;
  unsigned modifiers, opcode;
  bool vop3;
};
struct InstInfo {
  struct {
    Properties own;
    unsigned kind;
    Properties previous;
    unsigned modifiers;
    int truthTablePosition;
  } components[2];
  std::array<MCRegister, 4> getRegIndices(unsigned, std::function<MCRegister(unsigned, unsigned)>,
                                          bool) const;
  std::optional<unsigned> getInvalidCompOperandIndex(std::function<MCRegister(unsigned, unsigned)>,
                                                     const MCRegisterInfo &, bool, bool,
                                                     bool) const;
};
} // namespace VOPD
VOPD::InstInfo getVOPDInstInfo(unsigned, const MCInstrInfo *);
} // namespace AMDGPU
} // namespace llvm

// Bits of an instruction's target flags (SIDefines.h).
namespace flag {
constexpr uint64_t bit(unsigned position) { return uint64_t(1) << position; }
constexpr uint64_t salu = bit(0), valu = bit(1), sop1 = bit(2), sop2 = bit(3), sopc = bit(4),
                   sopk = bit(5), sopp = bit(6), vop1 = bit(7), vop2 = bit(8), vopc = bit(9),
                   vop3 = bit(10), vop3p = bit(12), vintrp = bit(13), sdwa = bit(14), dpp = bit(15),
                   transcendental = bit(16), mubuf = bit(17), mtbuf = bit(18), smem = bit(19),
                   mimg = bit(20), vimage = bit(21), vsample = bit(22), exp = bit(23),
                   flat = bit(24), ds = bit(25), ldsdir = bit(28), vinterp = bit(29),
                   vopd3 = bit(30), tensor = bit(38), global = bit(51), mai = bit(54),
                   scratch = bit(56), atomic = bit(57) | bit(58), wmma = bit(59), swmmac = bit(63);
} // namespace flag

// The libraries number operand names without spelling them. These are the spellings in the
// back end's instruction definitions, in the order in which the opcodes first use them.
static const char *const operandNames[] = {
    "vdst", "src0", "vdata", "vaddr", "srsrc", "soffset", "offset", "cpol", "vdata_in", "swz",
    "saddr", "addr", "data0", "gds", "addr_in", "data1", "waitvdst", "waitvsrc", "attr", "attrchan",
    "offset0", "offset1", "vdst_in", "tgt", "src1", "src2", "src3", "vm", "compr", "en",
    "src0_modifiers", "clamp", "omod", "op_sel", "round", "dst", "callee", "mask", "fpdiff", "exec",
    "numvgprs", "fbexec", "fbcallee", "src", "idx", "val", "data", "orig_exec", "sdst", "simm16",
    "sdata", "sbase", "sdst_in", "imm", "format", "vaddr0", "vaddr1", "vaddr2", "vaddr3", "r128",
    "old", "dpp_ctrl", "row_mask", "bank_mask", "bound_ctrl", "src1_modifiers", "dst_sel",
    "dst_unused", "src0_sel", "src1_sel", "src2_modifiers", "bitop3", "byte_sel", "scale_sel",
    "op_sel_hi", "neg_lo", "neg_hi", "waitexp", "high", "cbsz", "blgp", "abid", "scale_src0",
    "scale_src1", "src0_out", "fi", "vdst1", "srcTiedDef", "index_key_16bit", "matrix_a_reuse",
    "matrix_b_reuse", "index_key_8bit", "index_key_32bit", "matrix_a_fmt", "matrix_b_fmt",
    "matrix_a_scale", "matrix_b_scale", "matrix_a_scale_fmt", "matrix_b_scale_fmt", "rsrc", "dmask",
    "dim", "a16", "tfe", "unorm", "lwe", "da", "vaddr4", "vaddr5", "vaddr6", "vaddr7", "vaddr8",
    "vaddr9", "vaddr10", "vaddr11", "ray_origin_out", "ray_dir_out", "ssamp", "d16", "samp", "dpp8",
    "vdstX", "vdstY", "src0X_modifiers", "src0X", "vsrc1X_modifiers", "vsrc1X", "src0Y_modifiers",
    "src0Y", "vsrc1Y_modifiers", "vsrc1Y", "vsrc2Y", "src2Y", "vsrc2Y_modifiers", "vsrc2X", "src2X",
    "immX", "vsrc2X_modifiers"};

// The back end's operand types (SIDefines.h) as a kind and a value type, from the first.
static const char *const operandTypes[] = {
    "Source/I32", "Source/I64", "Source/I16", "Source/F32", "Source/F64", "Source/Bf16",
    "Source/F16", "Source/Bf16x2", "Source/F16x2", "Source/F16Splat", "Source/I16x2",
    "RegisterOrLiteral/F16x2", "Source/I32x2", "Source/F32x2",
    "RegisterOrInline/I16", "RegisterOrInline/I32", "RegisterOrInline/I64", "RegisterOrInline/Bf16",
    "RegisterOrInline/F16", "RegisterOrInline/F32", "RegisterOrInline/F64",
    "RegisterOrInline/I16x2", "RegisterOrInline/Bf16x2", "RegisterOrInline/F16x2",
    "Inline/I32", "Literal/I32", "Literal/I16", "Literal/I64",
    "RegisterOrInline/I32", "RegisterOrInline/F32", "RegisterOrInline/F64",
    "Inline/I32x2", "Modifiers/-", "Register/-"};

// The columns of getMCOpcode, and the encodings of getMIMGOpcode.
static const char *const families[] = {"Gfx6",   "Gfx8",   "Gfx8Sdwa",  "Gfx9Sdwa", "Gfx80",
                                       "Gfx9",   "Gfx10",  "Gfx10Sdwa", "Gfx90a",   "Gfx940",
                                       "Gfx11",  "Gfx12",  "Gfx1250"};
static const char *const imageEncodings[] = {"Gfx10", "Gfx10Nsa", "Gfx11", "Gfx11Nsa",
                                             "Gfx12", "Gfx6",     "Gfx8",  "Gfx90a"};

// A subtarget for each way of choosing an operand's register class.
static const char *const registerModes[] = {"gfx900", "gfx90a", "gfx1250",
                                            "gfx1250,+wavefrontsize64", "gfx1030"};
