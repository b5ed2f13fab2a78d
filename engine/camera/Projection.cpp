#include <rostrum/camera/Projection.h>

namespace rostrum {

bool Projection::IsValid() const {
    return FieldOfView > 0 && FieldOfView < 180 && Height > 0 && MM::IsFinite(Height) && NearDepth < FarDepth &&
           MM::IsFinite(FarDepth - NearDepth) && (NearDepth > 0 || Kind == ProjectionKind::Orthographic);
}

Matrix4x4 Projection::GetMatrix(double aspect) const {
    if (Kind == ProjectionKind::Perspective) return Matrix4x4::Perspective(FieldOfView, aspect, NearDepth, FarDepth);
    return Matrix4x4::Orthographic(Height * aspect, Height, NearDepth, FarDepth);
}

double Projection::GetHeightAt(double depth) const {
    return Kind == ProjectionKind::Perspective ? 2 * depth * std::tan(MM::ToRadians(FieldOfView / 2)) : Height;
}

}  // namespace rostrum
