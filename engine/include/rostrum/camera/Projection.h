#pragma once

#include <rostrum/math/Matrix4x4.h>

#include <cstdint>

namespace rostrum {

enum class ProjectionKind : std::uint8_t {
    Perspective,   ///< Things shrink with depth.
    Orthographic,  ///< They do not.
};

/// A 3D camera's lens. It holds the settings of both kinds, so Kind can be switched at any time.
struct Projection {
    ProjectionKind Kind = ProjectionKind::Perspective;
    double FieldOfView = 60;  ///< Perspective: degrees from the bottom of the picture to its top.
    double Height = 10;       ///< Orthographic: world units from the bottom of the picture to its top.
    double NearDepth = 0.1;   ///< Only what lies between these two depths is seen. World units along the view.
    double FarDepth = 1000;

    /// Whether all are finite, 0 < FieldOfView < 180, Height > 0, NearDepth < FarDepth and, in perspective,
    /// NearDepth > 0.
    [[nodiscard]] bool IsValid() const;

    /// clipFromView. `aspect` is the picture's width / height.
    [[nodiscard]] Matrix4x4 GetMatrix(double aspect) const;

    /// World units from the bottom of the picture to its top, at `depth`.
    [[nodiscard]] double GetHeightAt(double depth) const;

    friend bool operator==(const Projection&, const Projection&) = default;
};

}  // namespace rostrum
