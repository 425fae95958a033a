//! Which graphics adapter to ask for. Left to itself, wgpu takes the first, and lists an emulated
//! Vulkan adapter before a real GPU that has only GL.

use std::path::Path;

use pixels::wgpu::{self, AdapterInfo, Backends, DeviceType, PowerPreference};

use crate::host::fallible::without_panics;

/// In wgpu's own order.
const BACKENDS: [Backends; 4] = [
    Backends::VULKAN,
    Backends::METAL,
    Backends::DX12,
    Backends::GL,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Request {
    pub backends: Backends,
    preference: PowerPreference,
}

impl Request {
    pub fn for_any() -> Self {
        Self {
            backends: allowed_backends(),
            preference: PowerPreference::None,
        }
    }

    /// One for each back end that has a real GPU. A driver is not loaded before its turn.
    pub fn for_real_gpus() -> impl Iterator<Item = Self> {
        Self::among(|backends| adapters(backends).iter().map(|it| it.device_type).collect())
    }

    fn among(adapters: impl Fn(Backends) -> Vec<DeviceType>) -> impl Iterator<Item = Self> {
        BACKENDS.into_iter().filter_map(move |backends| {
            // A preference puts emulated adapters last, but it also overrules the system's choice
            // between two real ones.
            let preference = match adapters(backends).into_iter().position(is_real)? {
                0 => PowerPreference::None,
                _ => PowerPreference::LowPower,
            };
            Some(Self {
                backends,
                preference,
            })
        })
    }

    pub fn options(self) -> wgpu::RequestAdapterOptions<'static, 'static> {
        wgpu::RequestAdapterOptions {
            power_preference: PowerPreference::from_env().unwrap_or(self.preference),
            ..Default::default()
        }
    }
}

/// Loading the drivers only to find an emulated GPU costs 100 MB and a tenth of a second.
pub fn gpu_may_exist() -> bool {
    // The kernel's own drivers, NVIDIA's, Arm's, and that of Linux under Windows.
    const DEVICES: [&str; 4] = ["/dev/dri", "/dev/nvidiactl", "/dev/mali0", "/dev/dxg"];
    !cfg!(target_os = "linux") || DEVICES.iter().any(|device| Path::new(device).exists())
}

pub fn is_real(adapter: DeviceType) -> bool {
    adapter != DeviceType::Cpu
}

/// The adapters that there are, and the presenter that `--renderer auto` would take.
pub fn describe() -> Vec<String> {
    let adapters = Vec::from_iter(BACKENDS.into_iter().flat_map(adapters));
    let verdict = if gpu_may_exist() && adapters.iter().any(|it| is_real(it.device_type)) {
        "`--renderer auto` takes pixels"
    } else {
        "no real GPU, so `--renderer auto` takes software"
    };
    let line = |adapter: &AdapterInfo| {
        let remark = if is_real(adapter.device_type) {
            ""
        } else {
            ", emulated"
        };
        format!("{} through {}{remark}", adapter.name, adapter.backend)
    };
    (adapters.iter().map(line).chain([verdict.to_owned()])).collect()
}

fn allowed_backends() -> Backends {
    Backends::from_env().unwrap_or(Backends::all())
}

fn adapters(backends: Backends) -> Vec<AdapterInfo> {
    let list = || {
        let instance = wgpu::Instance::new(&wgpu::InstanceDescriptor {
            backends: backends & allowed_backends(),
            ..Default::default()
        });
        let adapters = instance.enumerate_adapters(backends);
        Ok(adapters.iter().map(wgpu::Adapter::get_info).collect())
    };
    without_panics(list).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use DeviceType::{Cpu, DiscreteGpu, IntegratedGpu, Other};

    use super::*;

    fn first_request(
        vulkan: &[DeviceType],
        gl: &[DeviceType],
    ) -> Option<(Backends, PowerPreference)> {
        let adapters = |backends| match backends {
            Backends::VULKAN => vulkan.to_vec(),
            Backends::GL => gl.to_vec(),
            _ => Vec::new(),
        };
        (Request::among(adapters).next()).map(|request| (request.backends, request.preference))
    }

    #[test]
    fn a_gpu_that_has_only_gl_comes_before_emulated_vulkan() {
        let request = first_request(&[Cpu], &[Other]);
        assert_eq!(request, Some((Backends::GL, PowerPreference::None)));
        assert_eq!(first_request(&[Cpu], &[Cpu]), None);
    }

    #[test]
    fn the_systems_first_choice_stands_unless_it_is_emulated() {
        let request = first_request(&[DiscreteGpu, IntegratedGpu, Cpu], &[IntegratedGpu]);
        assert_eq!(request, Some((Backends::VULKAN, PowerPreference::None)));
        let request = first_request(&[Cpu, IntegratedGpu], &[]);
        assert_eq!(request, Some((Backends::VULKAN, PowerPreference::LowPower)));
    }
}
