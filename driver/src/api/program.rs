//! Programs.

use std::ffi::{CStr, c_char};

use cruller_client::{Header, Input};

use super::context::check_callback;
use super::edge::{objects, text};
use super::prelude::*;

pub(super) fn create_program_with_source(
    context: Arc<Context>,
    strings: List<*const c_char>,
    lengths: List<usize>,
) -> Result<cl_program> {
    let mut source = Vec::new();
    for (index, &string) in strings.required("the list of strings")?.iter().enumerate() {
        match lengths.get().map_or(0, |lengths| lengths[index]) {
            0 => append(&mut source, string_at(string)?.to_bytes())?,
            length => {
                // SAFETY: the string is null, or has the length that was given for it.
                let bytes = unsafe { List::<u8>::new(string.cast(), length) };
                append(&mut source, bytes.required("a string")?)?;
            }
        }
    }
    Ok(Program::from_input(context, Input::source(source)).retain())
}

fn append(source: &mut Vec<u8>, mut piece: &[u8]) -> Result<()> {
    source
        .try_reserve(piece.len())
        .map_err(|_| error!(CL_OUT_OF_HOST_MEMORY, "no memory for the source"))?;
    // Many applications count the terminator in the length.
    while let [rest @ .., 0] = piece {
        piece = rest;
    }
    source.extend_from_slice(piece);
    Ok(())
}

fn string_at<'a>(pointer: *const c_char) -> Result<&'a CStr> {
    // SAFETY: the application's lists of strings hold null pointers or strings, which last as long as the call.
    unsafe { text(pointer) }.ok_or_else(|| error!(CL_INVALID_VALUE, "a string is null"))
}

fn check_devices(context: &Context, devices: &[cl_device_id]) -> Result<()> {
    objects(devices)?
        .iter()
        .try_for_each(|device| context.check_device(device))
}

pub(super) fn create_program_with_binary(
    context: Arc<Context>,
    devices: List<cl_device_id>,
    lengths: List<usize>,
    binaries: List<*const u8>,
    statuses: OutList<cl_int>,
) -> Result<cl_program> {
    check_devices(&context, devices.required("the list of devices")?)?;
    let given = binaries
        .required("the list of binaries")?
        .iter()
        .zip(lengths.required("the list of lengths")?);
    let load = |(&binary, &length): (&*const u8, &usize)| {
        // SAFETY: the binary is null, or has the length that was given for it.
        Program::from_binary(
            context.clone(),
            unsafe { List::new(binary, length) }.required("a binary")?,
        )
    };
    // There is one device, so further binaries are for the same one.
    let programs: Vec<_> = given.map(load).collect();
    statuses.fill(programs.iter().map(|program| {
        program
            .as_ref()
            .map_or_else(|error| error.code, |_| CL_SUCCESS)
    }));
    Ok(programs
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .swap_remove(0)
        .retain())
}

pub(super) fn create_program_with_il(
    context: Arc<Context>,
    module: List<u8>,
) -> Result<cl_program> {
    Ok(Program::from_il(context, module.required("the module")?)?.retain())
}

pub(super) fn create_program_with_built_in_kernels(
    context: Arc<Context>,
    devices: List<cl_device_id>,
    names: Option<&CStr>,
) -> Result<cl_program> {
    check_devices(&context, devices.required("the list of devices")?)?;
    let names = names.ok_or_else(|| error!(CL_INVALID_VALUE, "the names are null"))?;
    Ok(Program::built_in(context, &names.to_string_lossy())?.retain())
}

pub(super) fn set_program_specialization_constant(
    program: Arc<Program>,
    id: cl_uint,
    value: List<u8>,
) -> Result<()> {
    program.set_constant(id, value.get().unwrap_or_default())
}

/// The parameters that building, compiling and linking share.
struct Job {
    options: Vec<u8>,
    notify: program_notify,
    user_data: HostPointer,
}

impl Job {
    fn new(
        context: &Context,
        devices: List<cl_device_id>,
        options: Option<&CStr>,
        notify: program_notify,
        user_data: HostPointer,
    ) -> Result<Self> {
        check_callback(notify.is_some(), user_data)?;
        check_devices(context, devices.optional("the list of devices")?)?;
        Ok(Self {
            options: options.unwrap_or_default().to_bytes().into(),
            notify,
            user_data,
        })
    }

    /// Calls the application back, if the work was begun at all.
    fn done(&self, program: &Arc<Program>, outcome: Result<()>) -> Result<()> {
        let begun = outcome
            .as_ref()
            .err()
            .is_none_or(|error| error.code != CL_INVALID_OPERATION);
        if let Some(notify) = self.notify.filter(|_| begun) {
            // SAFETY: the application gave this function for this call.
            crate::guest::call_now(|| unsafe { notify(program.raw(), self.user_data) });
        }
        outcome
    }
}

pub(super) fn build_program(
    program: Arc<Program>,
    devices: List<cl_device_id>,
    options: Option<&CStr>,
    notify: program_notify,
    user_data: HostPointer,
) -> Result<()> {
    let job = Job::new(&program.context, devices, options, notify, user_data)?;
    job.done(&program, program.build(&job.options))
}

pub(super) fn compile_program(
    program: Arc<Program>,
    devices: List<cl_device_id>,
    options: Option<&CStr>,
    headers: List<cl_program>,
    names: List<*const c_char>,
    notify: program_notify,
    user_data: HostPointer,
) -> Result<()> {
    let job = Job::new(&program.context, devices, options, notify, user_data)?;
    let headers = headers.optional("the list of headers")?;
    let names = names.optional("the list of header names")?;
    let header = |(header, &name): (&cl_program, &*const c_char)| {
        let header = header.object()?;
        check_same_context(&program, &header)?;
        Ok(Header {
            name: string_at(name)?.to_string_lossy().into_owned(),
            text: header.source().to_vec(),
        })
    };
    let headers = headers
        .iter()
        .zip(names)
        .map(header)
        .collect::<Result<_>>()?;
    job.done(&program, program.compile(&job.options, headers))
}

fn check_same_context(program: &Program, other: &Program) -> Result<()> {
    ensure!(
        Arc::ptr_eq(&program.context, &other.context),
        CL_INVALID_CONTEXT,
        "the programs belong to different contexts"
    );
    Ok(())
}

pub(super) fn link_program(
    context: Arc<Context>,
    devices: List<cl_device_id>,
    options: Option<&CStr>,
    inputs: List<cl_program>,
    notify: program_notify,
    user_data: HostPointer,
) -> Result<(cl_program, Result<()>)> {
    let job = Job::new(&context, devices, options, notify, user_data)?;
    let inputs = objects(inputs.required("the list of programs")?)?;
    let (program, files) = Program::to_link(context, &inputs, &job.options)?;
    (inputs.iter()).try_for_each(|input| check_same_context(&program, input))?;
    Ok((
        program.clone().retain(),
        job.done(&program, program.link(files, &job.options)),
    ))
}
