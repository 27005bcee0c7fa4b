//! Every directive by name.

use alloc::format;
use alloc::string::String;

use super::data::Unit;
use super::error::{Fault, Quoted, fault};
use super::limits::MAX_ERRORS;
use super::lines::Lines;
use super::reader::{Leaving, Reader};
use super::scanner::Scanner;
use crate::assemble::{Binding, Visibility};

const VERSION_2: &str = "code object version 2; write `.amdhsa_kernel` and `.amdgpu_metadata`";
const GRAPHICS: &str = "graphics drivers, and only code for amdhsa is written";

/// Directives that are not supported, what they belong to, and what ends their blocks.
const REFUSED: [(&str, &str, Option<&str>); 8] = [
    (".hsa_code_object_version", VERSION_2, None),
    (".hsa_code_object_isa", VERSION_2, None),
    (".amdgpu_hsa_kernel", VERSION_2, None),
    (".amd_amdgpu_isa", VERSION_2, None),
    (".amd_kernel_code_t", VERSION_2, Some(".end_amd_kernel_code_t")),
    (".amd_amdgpu_hsa_metadata", VERSION_2, Some(".end_amd_amdgpu_hsa_metadata")),
    (".amd_amdgpu_pal_metadata", GRAPHICS, None),
    (".amdgpu_pal_metadata", GRAPHICS, Some(".end_amdgpu_pal_metadata")),
];

impl Reader<'_> {
    #[inline(never)]
    pub(super) fn directive(
        &mut self,
        name: &str,
        text: &mut Scanner,
        lines: &mut Lines,
    ) -> Result<(), Fault> {
        match name {
            ".set" | ".equ" => self.set(text, false),
            ".equiv" => self.set(text, true),
            ".globl" | ".global" => self.describe(text, |it| it.binding = Some(Binding::Global)),
            ".weak" => self.describe(text, |it| it.binding = Some(Binding::Weak)),
            ".local" => self.describe(text, |it| it.binding = Some(Binding::Local)),
            ".hidden" => self.describe(text, |it| it.visibility = Visibility::Hidden),
            ".protected" => self.describe(text, |it| it.visibility = Visibility::Protected),
            ".internal" => self.describe(text, |it| it.visibility = Visibility::Internal),
            ".type" => self.set_kind(text),
            ".size" => self.set_size(text),
            ".comm" | ".common" => self.common(text, Binding::Global),
            ".lcomm" => self.common(text, Binding::Local),
            ".amdgpu_lds" => self.lds(text),

            ".macro" => self.define(text, lines),
            ".purgem" => self.purge(text),
            ".exitm" => self.exit(text),
            ".rept" | ".rep" => self.rept(text, lines),
            ".irp" => self.irp(text, lines),
            ".irpc" => self.irpc(text, lines),
            ".altmacro" | ".noaltmacro" => {
                self.is_altmacro = name == ".altmacro";
                text.finish()
            }
            ".include" => self.include(text),
            ".end" => {
                self.leaving = Leaving::File;
                text.finish()
            }
            ".endm" | ".endmacro" | ".endr" | ".end_amdgpu_metadata" => {
                Err(fault!("this `{name}` ends no block"))
            }

            ".err" | ".error" | ".abort" => Err(fault!("{}", message(name, text)?)),
            ".warning" | ".print" => {
                let (file, line) = (self.map.file_of(self.place), self.place.line);
                let said = format!("{file}:{line}: {}", message(name, text)?);
                self.messages.extend((self.messages.len() < MAX_ERRORS).then_some(said));
                Ok(())
            }

            ".text" | ".data" | ".rodata" | ".bss" => self.standard_section(name, text),
            ".section" => self.section(text),
            ".pushsection" => self.push_section(text),
            ".popsection" => self.sections.pop().and_then(|()| text.finish()),
            ".previous" => self.sections.go_back().and_then(|()| text.finish()),

            ".amdgcn_target" => self.target(text),
            ".amdhsa_code_object_version" => self.version(text),
            ".amdhsa_kernel" => self.start_kernel(text),
            ".end_amdhsa_kernel" => self.end_kernel(text),
            ".amdgpu_metadata" => self.metadata(text, lines),

            // Debug information, and hints for a linker that folds equal functions.
            ".loc" | ".file" | ".ident" | ".addrsig" | ".addrsig_sym" | ".extern" => Ok(()),
            _ if name.starts_with(".cfi_") => Ok(()),
            _ if name.starts_with(".amdhsa_") => self.kernel_setting(name, text),
            _ => match self.condition(name, text).or_else(|| self.data(name, text)) {
                Some(result) => result,
                None if name.bytes().any(|byte| byte.is_ascii_uppercase()) => {
                    let lower = name.to_ascii_lowercase();
                    self.directive(&lower, text, lines).map_err(|mut fault| {
                        fault.0.message = fault.0.message.replace(&lower, name);
                        fault
                    })
                }
                None => Err(refuse(name, lines)),
            },
        }
    }

    /// Carries out the directive `name`, if it is one that fills a section.
    fn data(&mut self, name: &str, text: &mut Scanner) -> Option<Result<(), Fault>> {
        let fill: fn(&mut Self, &mut Scanner) -> Result<(), Fault> = match name {
            ".byte" => |it, text| it.integers(text, 1),
            ".short" | ".hword" | ".2byte" | ".value" => |it, text| it.integers(text, 2),
            ".long" | ".int" | ".4byte" => |it, text| it.integers(text, 4),
            ".quad" | ".8byte" => |it, text| it.integers(text, 8),
            ".float" | ".single" => |it, text| it.floats(text, 4),
            ".double" => |it, text| it.floats(text, 8),
            ".uleb128" => |it, text| it.leb128(text, false),
            ".sleb128" => |it, text| it.leb128(text, true),
            ".ascii" => |it, text| it.strings(text, b""),
            ".asciz" | ".string" => |it, text| it.strings(text, b"\0"),
            ".zero" | ".skip" | ".space" => Self::space,
            ".fill" => Self::fill,
            ".org" => Self::org,
            ".incbin" => Self::incbin,
            ".align" | ".balign" => |it, text| it.align(text, Unit::Bytes, 1),
            ".balignw" => |it, text| it.align(text, Unit::Bytes, 2),
            ".balignl" => |it, text| it.align(text, Unit::Bytes, 4),
            ".p2align" => |it, text| it.align(text, Unit::Power, 1),
            ".p2alignw" => |it, text| it.align(text, Unit::Power, 2),
            ".p2alignl" => |it, text| it.align(text, Unit::Power, 4),
            _ => return None,
        };
        Some(if self.sections.is_dropped() { Ok(()) } else { fill(self, text) })
    }
}

/// The text of `.error` or the like.
fn message(name: &str, text: &mut Scanner) -> Result<String, Fault> {
    match text.peek() {
        0 => Ok(format!("the file says `{name}`")),
        b'"' => Ok(text.raw_string()?.into()),
        _ => Ok(text.text_until(None).into()),
    }
}

fn refuse(name: &str, lines: &mut Lines) -> Fault {
    let Some((_, owner, end)) = REFUSED.iter().find(|(known, ..)| *known == name) else {
        return fault!("{} is no macro, and no directive that is supported", Quoted(name));
    };
    if let Some(end) = end {
        lines.block(&[], &[end]);
    }
    fault!("`{name}` is not supported: it belongs to {owner}")
}
