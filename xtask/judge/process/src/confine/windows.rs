//! A process of low integrity can write only where a folder is labelled so. It can still read, and connect.

#![allow(unsafe_code, reason = "the standard library has no tokens or labels")]

use std::ffi::c_void;
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::path::Path;
use std::process::Child;
use std::{io, ptr};

use windows_sys::Win32::Foundation::LocalFree;
use windows_sys::Win32::Security::Authorization::*;
use windows_sys::Win32::Security::*;
use windows_sys::Win32::System::Threading::OpenProcessToken;
use windows_sys::w;

use super::Access;
use crate::platform::check;

/// `SE_GROUP_INTEGRITY`
const IS_INTEGRITY_LEVEL: u32 = 0x20;

/// Memory that the system has allocated for us.
struct Local(*mut c_void);

impl Drop for Local {
    fn drop(&mut self) {
        // SAFETY: the pointer is null, or came from a call whose result is to be freed so.
        unsafe { LocalFree(self.0) };
    }
}

/// Confines a `child` that is still suspended. It has a copy of our token, so ours stays as it is.
pub fn confine(child: &Child, access: &Access) -> io::Result<()> {
    access.writable.iter().try_for_each(|folder| label_low(folder))?;
    let (mut token, mut low) = (ptr::null_mut(), Local(ptr::null_mut()));
    // SAFETY: the handle is open, and the pointer is to a local of the right type.
    check(unsafe {
        OpenProcessToken(child.as_raw_handle(), TOKEN_ADJUST_DEFAULT, &raw mut token)
    })?;
    // SAFETY: the handle is new and valid, and nothing else owns it.
    let token = unsafe { OwnedHandle::from_raw_handle(token) };
    // SAFETY: the text ends with a zero, and the pointer is to a local of the right type.
    check(unsafe { ConvertStringSidToSidW(w!("S-1-16-4096"), &raw mut low.0) })?;
    let label = TOKEN_MANDATORY_LABEL {
        Label: SID_AND_ATTRIBUTES { Sid: low.0, Attributes: IS_INTEGRITY_LEVEL },
    };
    // SAFETY: the struct is that of this class, and its SID lives until the call is over.
    check(unsafe {
        let size = size_of_val(&label) as u32 + GetLengthSid(low.0);
        SetTokenInformation(
            token.as_raw_handle(),
            TokenIntegrityLevel,
            (&raw const label).cast(),
            size,
        )
    })
}

/// Labels `folder`, and all that is or will be in it.
fn label_low(folder: &Path) -> io::Result<()> {
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let (mut descriptor, mut labels) = (Local(ptr::null_mut()), ptr::null_mut());
    let (mut is_present, mut is_default) = (0, 0);
    // SAFETY: both texts end with a zero, each other pointer is to a local of the right type or may be null,
    // and `labels` points into the descriptor, which outlives its use.
    let status = unsafe {
        let text = w!("S:(ML;OICI;NW;;;LW)");
        check(ConvertStringSecurityDescriptorToSecurityDescriptorW(
            text,
            SDDL_REVISION_1,
            &raw mut descriptor.0,
            ptr::null_mut(),
        ))?;
        check(GetSecurityDescriptorSacl(
            descriptor.0,
            &raw mut is_present,
            &raw mut labels,
            &raw mut is_default,
        ))?;
        let none = ptr::null_mut();
        SetNamedSecurityInfoW(
            path.as_ptr(),
            SE_FILE_OBJECT,
            LABEL_SECURITY_INFORMATION,
            none,
            none,
            ptr::null(),
            labels,
        )
    };
    if status == 0 { Ok(()) } else { Err(io::Error::from_raw_os_error(status.cast_signed())) }
}
