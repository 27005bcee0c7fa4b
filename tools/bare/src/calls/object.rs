use amdgpu_target::TargetId;
use amdgpu_target::abi::CodeObjectVersion;
use amdgpu_target::object::{
    self, Bundle, CodeObject, ElfFlags, Entry, Found, Kpack, KpackReference, Name,
};

use crate::{any, bytes, keep, show, text};

pub fn run() {
    let Some(device) = TargetId::from_name(text()) else { return };
    for found in object::bundles(bytes()) {
        match found {
            Ok(Found::Bundle(found)) => bundle(found, device),
            Ok(Found::Compressed(found)) => {
                keep((found.offset(), found.version(), found.compression().name(), found.hash()));
                keep((found.decompressed_size(), found.payload(), found.payload_offset()));
            }
            Ok(_) => {}
            Err(error) => show(error),
        }
    }
    keep(Bundle::parse(bytes()).map(|found| bundle(found, device)));
    keep(CodeObject::parse(bytes()).map(code_object));

    if let Ok(archive) = Kpack::parse(bytes()) {
        keep(archive.compression());
        archive.targets().for_each(keep);
        archive.payloads().for_each(keep);
        archive.entries().for_each(keep);
    }
    if let Ok(Some(reference)) = KpackReference::find(bytes()) {
        keep(reference.name());
        reference.search_paths().for_each(keep);
    }

    let version = any(CodeObjectVersion::V5);
    let flags = ElfFlags::decode(any(0), version);
    keep((flags.gpu(), flags.target_id(), flags.elf_mach(), flags.sramecc(), flags.xnack()));
    keep(any(flags).with_generic_version(any(0)).encode(version).map_err(show));
    show(any(ElfFlags::new(device)));

    let name = Name::new(bytes());
    keep((name.to_str(), name == text()));
    show(name);
}

fn bundle(bundle: Bundle<'_>, device: TargetId) {
    keep((bundle.format(), bundle.offset()));
    bundle.entries().flatten().for_each(entry);
    let Ok(selection) = bundle.select(device) else { return };
    keep((selection.entry(), selection.symbol(), selection.fit().map(|fit| fit.name())));
    keep(any(selection.advice()).map(show));
    selection.rejected().for_each(|(_, reason)| show(any(reason)));
}

fn entry(entry: Entry<'_>) {
    keep((entry.id(), entry.kind(), entry.triple(), entry.offset(), entry.content().name()));
    show(entry.target());
    keep(entry.code_object().map(|object| object.map(code_object)));
}

fn code_object(object: CodeObject<'_>) {
    keep((object.bytes(), object.version(), object.target_id(), object.is_linked()));
    keep((object.kernel_count(), object.kernel(text())));
    for kernel in object.kernels().flatten() {
        keep((kernel.name(), kernel.descriptor(), kernel.descriptor_address(), kernel.code()));
        keep((kernel.kernel_code(), kernel.metadata().map(|metadata| metadata.workgroup_size())));
        keep((kernel.wave_size(), kernel.subtarget(), kernel.resources(), kernel.occupancy()));
        keep((kernel.allocation(), kernel.occupancy_at_launch(any(0))));
        keep(kernel.resources_at_launch(any(0), any(None)));
    }
}
