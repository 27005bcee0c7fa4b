//! Calling conventions. Source: AMDGPUUsage, "Calling Conventions".

use super::named::named_enum;

/// What starts a function, and in which kind of pipeline.
#[derive(Clone, Copy)]
pub(in crate::abi) enum Role {
    Function,
    Kernel,
    Shader,
    ChainedShader,
    GraphicsFunction,
    WholeWaveFunction,
}

named_enum! {
    /// A calling convention that the AMDGPU back end implements, named by its keyword in IR.
    ///
    /// ```
    /// use amdgpu_target::abi::{ArgumentPassing, CallingConvention};
    ///
    /// let pixel = CallingConvention::from_name("amdgpu_ps").unwrap();
    /// assert!(pixel.passes_in_sgprs(ArgumentPassing::InReg));
    /// assert!(!pixel.passes_in_sgprs(ArgumentPassing::Plain));
    /// assert_eq!(CallingConvention::from_name("x86_stdcallcc"), None);
    /// ```
    pub enum CallingConvention ("a calling convention"): Role {
        /// The default.
        C "ccc" => Role::Function;
        Fast "fastcc" => Role::Function;
        Cold "coldcc" => Role::Function;
        Kernel "amdgpu_kernel" => Role::Kernel;
        SpirKernel "spir_kernel" => Role::Kernel;
        VertexShader "amdgpu_vs" => Role::Shader;
        /// A vertex shader that feeds tessellation.
        LocalShader "amdgpu_ls" => Role::Shader;
        HullShader "amdgpu_hs" => Role::Shader;
        /// The stage before a geometry shader.
        ExportShader "amdgpu_es" => Role::Shader;
        GeometryShader "amdgpu_gs" => Role::Shader;
        PixelShader "amdgpu_ps" => Role::Shader;
        ComputeShader "amdgpu_cs" => Role::Shader;
        /// A compute shader that `llvm.amdgcn.cs.chain` jumps to.
        Chain "amdgpu_cs_chain" => Role::ChainedShader;
        /// The same, keeping the VGPRs from v8 up.
        ChainPreserve "amdgpu_cs_chain_preserve" => Role::ChainedShader;
        /// A function that shaders call.
        Gfx "amdgpu_gfx" => Role::GraphicsFunction;
        /// A function that runs with every lane active.
        GfxWholeWave "amdgpu_gfx_whole_wave" => Role::WholeWaveFunction;
    }
}

/// How an argument is marked in IR. The marks exclude each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ArgumentPassing {
    /// Neither of the others.
    #[default]
    Plain,
    /// `inreg`.
    InReg,
    /// `byval`.
    ByVal,
}

impl CallingConvention {
    /// Whether such an argument travels in SGPRs, and so is the same in every lane.
    #[doc(alias = "isArgPassedInSGPR")]
    #[inline]
    pub const fn passes_in_sgprs(self, argument: ArgumentPassing) -> bool {
        match argument {
            ArgumentPassing::InReg => true,
            ArgumentPassing::Plain => self.is_kernel(),
            ArgumentPassing::ByVal => {
                !matches!(self.row(), Role::Function | Role::WholeWaveFunction)
            }
        }
    }

    /// Whether the function is a compute kernel, which has a kernel descriptor.
    #[doc(alias = "isKernel")]
    #[inline]
    pub const fn is_kernel(self) -> bool {
        matches!(self.row(), Role::Kernel)
    }

    /// Whether the function is a shader, chained ones included.
    #[doc(alias = "isShader")]
    #[inline]
    pub const fn is_shader(self) -> bool {
        matches!(self.row(), Role::Shader | Role::ChainedShader)
    }

    /// Whether the function is a shader or is called by one. AMDHSA refuses these.
    #[doc(alias = "isGraphics")]
    #[inline]
    pub const fn is_graphics(self) -> bool {
        !matches!(self.row(), Role::Function | Role::Kernel)
    }

    /// Whether the hardware starts waves in the function.
    #[doc(alias = "isEntryFunctionCC")]
    #[inline]
    pub const fn is_entry_function(self) -> bool {
        matches!(self.row(), Role::Kernel | Role::Shader)
    }

    /// Whether the function is reached by `llvm.amdgcn.cs.chain`.
    #[doc(alias = "isChainCC")]
    #[inline]
    pub const fn is_chain(self) -> bool {
        matches!(self.row(), Role::ChainedShader)
    }

    /// Whether a plain `call` may reach the function.
    #[doc(alias = "isCallableCC")]
    #[inline]
    pub const fn is_callable(self) -> bool {
        matches!(self.row(), Role::Function | Role::GraphicsFunction)
    }
}
