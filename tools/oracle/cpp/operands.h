// The back end's operand functions. Their header is private, so they are declared from `nm -C`.
#pragma once

#include "llvm/MC/MCSubtargetInfo.h"
#include <optional>

namespace llvm::AMDGPU {
using Subtarget = const MCSubtargetInfo &;

namespace DepCtr {
int getDefaultDepCtrEncoding(Subtarget);
bool isSymbolicDepCtrEncoding(unsigned, bool &, Subtarget);
bool decodeDepCtr(unsigned, int &, StringRef &, unsigned &, bool &, Subtarget);
int encodeDepCtr(StringRef, int64_t, unsigned &, Subtarget);
#define DEPCTR_FIELDS(X) X(HoldCnt) X(SaSdst) X(VaVdst) X(VaSdst) X(VaSsrc) X(VaVcc) X(VmVsrc)
#define DECLARE(field)                                                                             \
  unsigned decodeField##field(unsigned);                                                           \
  unsigned encodeField##field(unsigned, unsigned);
DEPCTR_FIELDS(DECLARE)
#undef DECLARE
} // namespace DepCtr

namespace Hwreg {
int64_t getHwregId(StringRef, Subtarget);
StringRef getHwreg(uint64_t, Subtarget);
} // namespace Hwreg

namespace SendMsg {
int64_t getMsgId(StringRef, Subtarget);
StringRef getMsgName(uint64_t, Subtarget);
int64_t getMsgOpId(int64_t, StringRef, Subtarget);
StringRef getMsgOpName(int64_t, uint64_t, Subtarget);
bool isValidMsgId(int64_t, Subtarget);
bool isValidMsgOp(int64_t, int64_t, Subtarget, bool strict);
bool isValidMsgStream(int64_t, int64_t, int64_t, Subtarget, bool strict);
bool msgRequiresOp(int64_t, Subtarget);
bool msgSupportsStream(int64_t, int64_t, Subtarget);
void decodeMsg(unsigned, uint16_t &, uint16_t &, uint16_t &, Subtarget);
uint64_t encodeMsg(uint64_t, uint64_t, uint64_t);
} // namespace SendMsg

namespace Exp {
bool getTgtName(unsigned, StringRef &, int &);
unsigned getTgtId(StringRef);
bool isSupportedTgtId(unsigned, Subtarget);
} // namespace Exp

namespace MTBUFFormat {
int64_t getDfmt(StringRef);
StringRef getDfmtName(unsigned);
int64_t getNfmt(StringRef, Subtarget);
StringRef getNfmtName(unsigned, Subtarget);
bool isValidDfmtNfmt(unsigned, Subtarget);
bool isValidNfmt(unsigned, Subtarget);
int64_t encodeDfmtNfmt(unsigned, unsigned);
void decodeDfmtNfmt(unsigned, unsigned &, unsigned &);
int64_t getUnifiedFormat(StringRef, Subtarget);
StringRef getUnifiedFormatName(unsigned, Subtarget);
bool isValidUnifiedFormat(unsigned, Subtarget);
int64_t convertDfmtNfmt2Ufmt(unsigned, unsigned, Subtarget);
bool isValidFormatEncoding(unsigned, Subtarget);
unsigned getDefaultFormatEncoding(Subtarget);
} // namespace MTBUFFormat

struct GcnBufferFormatInfo {
  unsigned format, width, count, number, data;
};
const GcnBufferFormatInfo *getGcnBufferFormatInfo(uint8_t, Subtarget);
const GcnBufferFormatInfo *getGcnBufferFormatInfo(uint8_t, uint8_t, uint8_t, Subtarget);

bool isInlinableLiteral64(int64_t, bool);
bool isInlinableLiteral32(int32_t, bool);
bool isInlinableLiteralBF16(int16_t, bool);
bool isInlinableLiteralFP16(int16_t, bool);
bool isInlinableLiteralI16(int32_t, bool);
std::optional<unsigned> getInlineEncodingV216(bool, uint32_t);
std::optional<unsigned> getInlineEncodingV2I16(uint32_t);
std::optional<unsigned> getInlineEncodingV2BF16(uint32_t);
std::optional<unsigned> getInlineEncodingV2F16(uint32_t);
bool isInlinableLiteralV2I16(uint32_t);
bool isInlinableLiteralV2BF16(uint32_t);
bool isInlinableLiteralV2F16(uint32_t);
bool isValid32BitLiteral(uint64_t, bool);

bool isGFX10Plus(Subtarget);
bool hasSMRDSignedImmOffset(Subtarget);
bool isLegalSMRDEncodedUnsignedOffset(Subtarget, int64_t);
bool isLegalSMRDEncodedSignedOffset(Subtarget, int64_t, bool buffer);
uint64_t convertSMRDOffsetUnits(Subtarget, uint64_t);
std::optional<int64_t> getSMRDEncodedOffset(Subtarget, int64_t, bool buffer, bool withRegister);
std::optional<int64_t> getSMRDEncodedLiteralOffset32(Subtarget, int64_t);
unsigned getNumFlatOffsetBits(Subtarget);
} // namespace llvm::AMDGPU
