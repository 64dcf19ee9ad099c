# cuFile's plain reads and writes. The rest is in libraries/nvidia_only.yaml.
version: 1
library: cuFile

groups:
  - since: '7.2'
    headers: {cufile.h: hipfile.h}
    rename:
      CUfileDescr_t: hipFileDescr_t
      CUfileError_t: hipFileError_t
      CUfileHandle_t: hipFileHandle_t
      CUfileOpError: hipFileOpError_t
      CUFILE_ERRSTR: HIPFILE_ERRSTR
      IS_CUFILE_ERR: IS_HIPFILE_ERR
      cufileop_status_error: hipFileGetOpErrorString
      CU_FILE_SUCCESS: hipFileSuccess
      CU_FILE_DRIVER_NOT_INITIALIZED: hipFileDriverNotInitialized
      CU_FILE_PLATFORM_NOT_SUPPORTED: hipFilePlatformNotSupported
      CU_FILE_IO_NOT_SUPPORTED: hipFileIONotSupported
      CU_FILE_DEVICE_NOT_SUPPORTED: hipFileDeviceNotSupported
      CU_FILE_CUDA_DRIVER_ERROR: hipFileHipDriverError
      CU_FILE_INVALID_VALUE: hipFileInvalidValue
      CU_FILE_INVALID_FILE_TYPE: hipFileInvalidFileType
      CU_FILE_MEMORY_ALREADY_REGISTERED: hipFileMemoryAlreadyRegistered
      CU_FILE_MEMORY_NOT_REGISTERED: hipFileMemoryNotRegistered
      CU_FILE_PERMISSION_DENIED: hipFilePermissionDenied
      CU_FILE_DRIVER_ALREADY_OPEN: hipFileDriverAlreadyOpen
      CU_FILE_HANDLE_NOT_REGISTERED: hipFileHandleNotRegistered
      CU_FILE_HANDLE_ALREADY_REGISTERED: hipFileHandleAlreadyRegistered
      CU_FILE_INTERNAL_ERROR: hipFileInternalError
      CU_FILE_HANDLE_TYPE_OPAQUE_FD: hipFileHandleTypeOpaqueFD
      cuFileBufDeregister: hipFileBufDeregister
      cuFileBufRegister: hipFileBufRegister
      cuFileDriverClose: hipFileDriverClose
      cuFileDriverOpen: hipFileDriverOpen
      cuFileHandleDeregister: hipFileHandleDeregister
      cuFileHandleRegister: hipFileHandleRegister
      cuFileRead: hipFileRead
      cuFileWrite: hipFileWrite
      cuFileUseCount: hipFileUseCount

members:
  - {of: [CUfileError_t], rename: {cu_err: hip_drv_err}}
