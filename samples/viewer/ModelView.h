#pragma once

#include <rostrum/camera/OrbitCamera.h>
#include <rostrum/mesh/MeshBatch.h>

#include "View.h"

namespace rostrum::viewer {

/// An OBJ model, and a camera that orbits it. --rotate goes round it, --zoom counts from the distance that just fits,
/// and --at gives the X and Y of the point that is looked at.
class ModelView final : public View {
public:
    explicit ModelView(std::filesystem::path file) : m_file(std::move(file)) {}

    void Load(const ReadOptions& options) override;
    void TakeOver(View& older) override;
    [[nodiscard]] std::string Describe() const override;
    [[nodiscard]] Facts GetFacts() const override;

    [[nodiscard]] Viewport ChooseSize(const Framing& /*framing*/) const override { return {1024, 768}; }
    void Aim(const Framing& framing, const Viewport& viewport) override;
    void Fit(const Viewport& viewport) override { m_camera.Fit(m_mesh.GetBounds(), viewport); }
    void Steer(const Input& input, const Viewport& viewport, double deltaSeconds) override;
    [[nodiscard]] std::string DescribeCamera(Vector2D pointer, const Viewport& viewport) const override;
    [[nodiscard]] std::span<const Control> GetControls() const override;

    void Draw(Canvas& canvas, const DrawStyle& style, double seconds) override;

private:
    std::filesystem::path m_file;
    Mesh m_mesh;
    MeshBatch m_batch;
    OrbitCamera m_camera;
    bool m_wireframe = false;
};

}  // namespace rostrum::viewer
