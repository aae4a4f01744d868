//! The one door to LLVM: modules through inkwell, and thin views of the values and types in them.
//!
//! inkwell's own value types cannot hold the target extension types that images and samplers have,
//! and it cannot run passes without a target machine, so this module calls the C API for those.

/// Calls LLVM's C API with references that this module's types guarantee.
macro_rules! ffi {
    ($call:expr) => {{
        // SAFETY: each `Value`, `Type` and `Block` holds a reference that LLVM gave out, and none is
        // used after it is erased. A method that needs one kind of value checks or documents that.
        unsafe { $call }
    }};
}

mod edit;
mod types;
mod value;
pub mod version;

pub use edit::Editor;
pub use inkwell::context::Context;
pub use inkwell::llvm_sys::{LLVMAtomicRMWBinOp as AtomicOp, LLVMIntPredicate as IntPredicate};
pub use inkwell::llvm_sys::{LLVMOpcode as Opcode, LLVMRealPredicate as RealPredicate};
pub use types::{Layout, Shape, Type};
pub use value::{Block, Constant, Value};

use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::*;
use inkwell::llvm_sys::transforms::pass_builder::*;
use inkwell::llvm_sys::{LLVMDiagnosticSeverity, bit_reader, error, linker, support};
use inkwell::targets::{TargetData, TargetTriple};
use std::cell::RefCell;
use std::ffi::{CStr, CString, c_char, c_void};

/// OpenCL's address spaces as clang numbers them.
pub mod space {
    pub const PRIVATE: u32 = 0;
    pub const CONSTANT: u32 = 2;
    pub const LOCAL: u32 = 3;
    pub const GENERIC: u32 = 4;
}

/// SPIR's layout, with 32 bits as the one native width so that no pass widens a variable.
const DATA_LAYOUT: &str =
    "e-i64:64-v16:16-v24:32-v32:32-v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-n32-G1";

thread_local! {
    /// The errors that LLVM has reported and nobody has yet taken.
    static ERRORS: RefCell<String> = const { RefCell::new(String::new()) };
}

extern "C" fn collect_error(info: LLVMDiagnosticInfoRef, _: *mut c_void) {
    if ffi!(LLVMGetDiagInfoSeverity(info)) == LLVMDiagnosticSeverity::LLVMDSError {
        let message = ffi!(LLVMGetDiagInfoDescription(info));
        ERRORS.with_borrow_mut(|errors| {
            errors.push_str(&ffi!(CStr::from_ptr(message)).to_string_lossy())
        });
        ffi!(LLVMDisposeMessage(message));
    }
}

/// A context whose errors are returned. By default LLVM prints them and exits.
pub fn context() -> Context {
    let context = Context::create();
    ffi!(LLVMContextSetDiagnosticHandler(
        context.raw(),
        Some(collect_error),
        std::ptr::null_mut()
    ));
    context
}

/// Sets options of LLVM's passes, for the whole process. Only the first call counts.
pub fn set_options(options: &[&CStr]) {
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        let arguments: Vec<_> = [c"cruller-compiler"]
            .iter()
            .chain(options)
            .map(|option| option.as_ptr())
            .collect();
        ffi!(support::LLVMParseCommandLineOptions(
            arguments.len() as i32,
            arguments.as_ptr(),
            c"".as_ptr()
        ));
    });
}

/// Bytes that LLVM owns.
fn borrowed<'m>(start: *const c_char, length: usize) -> &'m [u8] {
    if start.is_null() {
        &[]
    } else {
        ffi!(std::slice::from_raw_parts(start.cast(), length))
    }
}

fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).expect("the null characters are gone")
}

/// A list that LLVM links through its members.
fn chain<R, T>(
    first: *mut R,
    next: unsafe extern "C" fn(*mut R) -> *mut R,
    wrap: fn(*mut R) -> T,
) -> impl Iterator<Item = T> {
    let present = |raw: *mut R| (!raw.is_null()).then_some(raw);
    std::iter::successors(present(first), move |&raw| present(ffi!(next(raw)))).map(wrap)
}

pub struct Module<'c> {
    context: &'c Context,
    inner: inkwell::module::Module<'c>,
}

impl<'c> Module<'c> {
    /// Reads bitcode.
    pub fn parse(context: &'c Context, bitcode: &[u8]) -> Result<Self, String> {
        let buffer = ffi!(LLVMCreateMemoryBufferWithMemoryRange(
            bitcode.as_ptr().cast(),
            bitcode.len(),
            c"".as_ptr(),
            0
        ));
        let mut raw = std::ptr::null_mut();
        let failed = ffi!(bit_reader::LLVMParseBitcodeInContext2(
            context.raw(),
            buffer,
            &mut raw
        ));
        ffi!(LLVMDisposeMemoryBuffer(buffer));
        Self::adopt(context, raw, failed)
    }

    /// Reads bitcode but for the bodies of its functions, which linking reads if it needs them.
    pub fn parse_lazily(context: &'c Context, bitcode: &'static [u8]) -> Result<Self, String> {
        let buffer = ffi!(LLVMCreateMemoryBufferWithMemoryRange(
            bitcode.as_ptr().cast(),
            bitcode.len(),
            c"".as_ptr(),
            0
        ));
        let mut raw = std::ptr::null_mut();
        let failed = ffi!(bit_reader::LLVMGetBitcodeModuleInContext2(
            context.raw(),
            buffer,
            &mut raw
        ));
        Self::adopt(context, raw, failed)
    }

    fn adopt(context: &'c Context, raw: LLVMModuleRef, failed: LLVMBool) -> Result<Self, String> {
        if failed != 0 {
            return Err(ERRORS.take());
        }
        let inner = ffi!(inkwell::module::Module::new(raw));
        inner.set_data_layout(&TargetData::create(DATA_LAYOUT).get_data_layout());
        Ok(Self { context, inner })
    }

    fn raw(&self) -> LLVMModuleRef {
        self.inner.as_mut_ptr()
    }

    pub fn context(&self) -> &'c Context {
        self.context
    }

    pub fn triple(&self) -> String {
        self.inner
            .get_triple()
            .as_str()
            .to_string_lossy()
            .into_owned()
    }

    pub fn set_triple(&self, triple: &str) {
        self.inner.set_triple(&TargetTriple::create(triple));
    }

    pub fn verify(&self) -> Result<(), String> {
        self.inner.verify().map_err(|message| message.to_string())
    }

    pub fn to_bitcode(&self) -> Vec<u8> {
        let buffer = self.inner.write_bitcode_to_memory();
        borrowed(
            ffi!(LLVMGetBufferStart(buffer.as_mut_ptr())),
            ffi!(LLVMGetBufferSize(buffer.as_mut_ptr())),
        )
        .to_vec()
    }

    pub fn to_text(&self) -> Vec<u8> {
        self.inner.print_to_string().to_bytes().to_vec()
    }

    /// Moves `other` in. Like [`Self::run_passes`] it may erase values, so no view may outlive it.
    pub fn link(&mut self, other: Self) -> Result<(), String> {
        let other = std::mem::ManuallyDrop::new(other);
        if ffi!(linker::LLVMLinkModules2(self.raw(), other.raw())) == 0 {
            Ok(())
        } else {
            Err(ERRORS.take())
        }
    }

    /// Runs a pipeline in the syntax of `opt -passes`.
    pub fn run_passes(&mut self, passes: &str) {
        let options = ffi!(LLVMCreatePassBuilderOptions());
        let failure = ffi!(LLVMRunPasses(
            self.raw(),
            c_string(passes).as_ptr(),
            std::ptr::null_mut(),
            options
        ));
        ffi!(LLVMDisposePassBuilderOptions(options));
        assert!(
            failure.is_null(),
            "{:?} in {passes}",
            ffi!(CStr::from_ptr(error::LLVMGetErrorMessage(failure)))
        );
    }

    pub fn layout(&self) -> Layout<'_> {
        Layout::of(self)
    }

    pub fn functions(&self) -> impl Iterator<Item = Value<'_>> {
        chain(
            ffi!(LLVMGetFirstFunction(self.raw())),
            LLVMGetNextFunction,
            Value::new,
        )
    }

    pub fn kernels(&self) -> impl Iterator<Item = Value<'_>> {
        self.functions()
            .filter(|function| function.is_kernel() && !function.is_declaration())
    }

    pub fn function(&self, name: &str) -> Option<Value<'_>> {
        Value::optional(ffi!(LLVMGetNamedFunction(
            self.raw(),
            c_string(name).as_ptr()
        )))
    }

    pub fn globals(&self) -> impl Iterator<Item = Value<'_>> {
        chain(
            ffi!(LLVMGetFirstGlobal(self.raw())),
            LLVMGetNextGlobal,
            Value::new,
        )
    }

    /// Every instruction of every function.
    pub fn instructions(&self) -> impl Iterator<Item = Value<'_>> {
        self.functions().flat_map(Value::instructions)
    }

    /// The nodes of the named metadata `name`.
    pub fn named_metadata(&self, name: &CStr) -> Vec<Value<'_>> {
        let mut nodes = vec![
            std::ptr::null_mut();
            ffi!(LLVMGetNamedMetadataNumOperands(self.raw(), name.as_ptr()))
                as usize
        ];
        ffi!(LLVMGetNamedMetadataOperands(
            self.raw(),
            name.as_ptr(),
            nodes.as_mut_ptr()
        ));
        nodes.into_iter().map(Value::new).collect()
    }

    /// Appends a list of strings to the named metadata `name`.
    pub fn add_named_strings(&self, name: &CStr, strings: &[&str]) {
        let strings: Vec<_> = strings
            .iter()
            .map(|text| self.context.metadata_string(text).into())
            .collect();
        let added = self.inner.add_global_metadata(
            &name.to_string_lossy(),
            &self.context.metadata_node(&strings),
        );
        added.expect("a list is a node");
    }
}
