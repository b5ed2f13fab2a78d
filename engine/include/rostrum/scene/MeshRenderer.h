#pragma once

#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/scene/Component.h>

#include <optional>

namespace rostrum {

/// A mesh in its object's space, for the cameras that have a lens.
class MeshRenderer : public Component {
public:
    explicit MeshRenderer(Mesh model = {}, MeshOptions options = {})
        : Model(std::move(model)), Options(std::move(options)) {}

    /// How far a ray in the world goes before it meets a triangle, from either side.
    [[nodiscard]] std::optional<double> GetHitDistance(const Ray& ray) const;

    Mesh Model;
    MeshOptions Options;

private:
    void Join() final;
};

}  // namespace rostrum
