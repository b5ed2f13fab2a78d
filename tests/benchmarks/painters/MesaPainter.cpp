// Mesa's llvmpipe, a software OpenGL with a JIT and its own threads. It takes part in scenes of meshes.
#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include <cstdlib>

#include "painters/Painter.h"

namespace rostrum::bench {
namespace {

std::array<float, 4> ToGl(Color color) { return {color.R / 255.0F, color.G / 255.0F, color.B / 255.0F, 1}; }

void LoadGlMatrix(const Matrix4x4& matrix) {
    std::array<double, 16> byColumns{};
    for (std::size_t i = 0; i < byColumns.size(); ++i) byColumns[i] = matrix(i % 4, i / 4);
    glLoadMatrixd(byColumns.data());
}

/// Makes a buffer object of `values` and leaves it bound.
template <class Value>
void UploadGlBuffer(GLenum role, const std::vector<Value>& values) {
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    glBindBuffer(role, buffer);
    glBufferData(role, static_cast<GLsizeiptr>(values.size() * sizeof(Value)), values.data(), GL_STATIC_DRAW);
}

class MesaPainter final : public Painter {
public:
    MesaPainter(PixelView target, int threads) : m_target(target), m_threads(threads) {}

private:
    void BeginFrame(const View&) override {
        if (!m_context) OpenContext();
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }
    void EndFrame() override { glFinish(); }

    void OpenContext() {
        // These threads rasterize, beside the caller's. With none, the caller does that too.
        setenv("LP_NUM_THREADS", std::to_string(m_threads > 1 ? m_threads : 0).c_str(), 1);
        m_context.reset(OSMesaCreateContextExt(OSMESA_BGRA, 16, 0, 0, nullptr));
        OSMesaMakeCurrent(m_context.get(), m_target.Pixels, GL_UNSIGNED_BYTE, m_target.Width, m_target.Height);
        OSMesaPixelStore(OSMESA_Y_UP, 0);
        const auto [red, green, blue, alpha] = ToGl(Background);
        glClearColor(red, green, blue, alpha);
    }

    static void LoadModel(const Herd& herd) {
        std::vector<float> vertices;
        for (const auto& [position, normal, texCoord, tint] : herd.Model.Vertices)
            for (const double value :
                 {texCoord.X, texCoord.Y, normal.X, normal.Y, normal.Z, position.X, position.Y, position.Z})
                vertices.push_back(static_cast<float>(value));
        UploadGlBuffer(GL_ARRAY_BUFFER, vertices);
        UploadGlBuffer(GL_ELEMENT_ARRAY_BUFFER, herd.Model.Indices);
        glInterleavedArrays(GL_T2F_N3F_V3F, 0, nullptr);

        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, herd.Skin->GetWidth(), herd.Skin->GetHeight(), 0, GL_BGRA,
                     GL_UNSIGNED_BYTE, herd.Skin->GetPixels().data());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    }

    Step Prepare(const Herd& herd) override {
        OpenContext();
        LoadModel(herd);
        const DirectionalLight light;
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, ToGl(light.Ambient).data());
        glLightfv(GL_LIGHT0, GL_DIFFUSE, ToGl(light.Diffuse).data());
        glMaterialfv(GL_FRONT_AND_BACK, GL_AMBIENT_AND_DIFFUSE, ToGl(colors::White).data());
        const Vector3D way = -light.Direction.Normalized();
        const std::array toLight{static_cast<float>(way.X), static_cast<float>(way.Y), static_cast<float>(way.Z), 0.0F};
        glLightfv(GL_LIGHT0, GL_POSITION, toLight.data());
        glFrontFace(GL_CW);
        for (const GLenum feature :
             {GL_DEPTH_TEST, GL_CULL_FACE, GL_TEXTURE_2D, GL_LIGHTING, GL_LIGHT0, GL_RESCALE_NORMAL})
            glEnable(feature);

        return [&herd](const View& view) {
            const Camera3D camera = Herd::GetCamera(view.Frame);
            glMatrixMode(GL_PROJECTION);  // the view goes here too, so that lighting is done in the world
            LoadGlMatrix(camera.GetProjectionMatrix(view.Screen) * camera.GetViewMatrix());
            glMatrixMode(GL_MODELVIEW);
            std::vector<Matrix4x4> nearestFirst = herd.Placements;
            std::ranges::sort(nearestFirst, {},
                              [&](const Matrix4x4& placement) { return Dot(placement.GetOrigin(), camera.GetLook()); });
            for (const Matrix4x4& placement : nearestFirst) {
                LoadGlMatrix(placement);
                glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(herd.Model.Indices.size()), GL_UNSIGNED_INT, nullptr);
            }
        };
    }

    PixelView m_target;
    int m_threads;
    std::unique_ptr<osmesa_context, void (*)(OSMesaContext)> m_context{nullptr, OSMesaDestroyContext};
};

}  // namespace

std::unique_ptr<Painter> MakeMesaPainter(PixelView target, int threads) {
    return std::make_unique<MesaPainter>(target, threads);
}

}  // namespace rostrum::bench
