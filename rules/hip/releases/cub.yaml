# What only some releases of ROCm have.
version: 1
library: CUB

groups:
  - since: '7.2'
    same: [
      cub::DeviceFor, cub::DeviceMerge, cub::DeviceTransform]
  - {until: '7.0', same: [cub::TexRefInputIterator]}
  - {until: '10.0', same: [cub::DeviceSpmv, cub::GridBarrier]}
  # hipCUB has dropped these, so the port brings its own.
  - include: porter_support/cub_removed.h
    rename:
      cub::If: '::porter_cub::If'
      cub::IsPointer: '::porter_cub::IsPointer'
      cub::IsVolatile: '::porter_cub::IsVolatile'
      cub::RemoveQualifiers: '::porter_cub::RemoveQualifiers'
      cub::ConstantInputIterator: '::porter_cub::ConstantInputIterator'
      cub::CountingInputIterator: '::porter_cub::CountingInputIterator'
      cub::TransformInputIterator: '::porter_cub::TransformInputIterator'
      cub::DiscardOutputIterator: '::porter_cub::DiscardOutputIterator'
