// Whole pictures against Mesa's software OpenGL, which is right-handed and is given the OBJ file as it stands.
#ifdef ROSTRUM_HAS_OSMESA
#include <GL/osmesa.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/mesh/ObjFile.h>
#include <rostrum/render/Renderer.h>
#include <tiny_obj_loader.h>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

#include "support/Support.h"

// OSMesa keeps its frame buffers in a list of its own, and has no call that frees them.
extern "C" const char* __lsan_default_suppressions() { return "leak:libOSMesa"; }

namespace rostrum::test {
namespace {

constexpr Viewport MesaScreen{640, 480};

/// OpenGL's fixed pipeline, drawing into an image.
class Mesa {
public:
    Mesa() {
        OSMesaMakeCurrent(m_context, m_image.GetPixels().data(), GL_UNSIGNED_BYTE, MesaScreen.Width, MesaScreen.Height);
        OSMesaPixelStore(OSMESA_Y_UP, 0);
        for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_TEXTURE_2D, GL_LIGHT0, GL_NORMALIZE})
            glEnable(feature);
        glClearColor(0, 0, 0, 1);
    }
    ~Mesa() { OSMesaDestroyContext(m_context); }
    Mesa(const Mesa&) = delete;
    Mesa& operator=(const Mesa&) = delete;

    static void SetTexture(const Image& image) {
        std::vector<Pixel> bottomUp;
        for (int y = image.GetHeight(); y-- > 0;)
            bottomUp.insert(bottomUp.end(), image.GetRow(y).begin(), image.GetRow(y).end());
        glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.5F);  // OpenGL rounds the level, and we round it down
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.GetWidth(), image.GetHeight(), 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     bottomUp.data());
    }

    /// Rostrum's default lens and light. Z is negated on the way in.
    static void Begin(Vector3D eye, Vector3D target) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixd(glm::value_ptr(glm::perspectiveRH_NO(glm::radians(60.0), 4.0 / 3, 0.1, 1000.0)));
        glMatrixMode(GL_MODELVIEW);
        glLoadMatrixd(glm::value_ptr(
            glm::lookAtRH(glm::dvec3(eye.X, eye.Y, -eye.Z), {target.X, target.Y, -target.Z}, {0.0, 1.0, 0.0})));
        glEnable(GL_LIGHTING);
        glLightfv(GL_LIGHT0, GL_POSITION, glm::value_ptr(glm::vec4(-0.4F, 0.8F, 0.45F, 0)));
        glLightfv(GL_LIGHT0, GL_DIFFUSE, glm::value_ptr(glm::vec4(175.0F / 255)));
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, glm::value_ptr(glm::vec4(80.0F / 255)));
        glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, glm::value_ptr(glm::vec4(1)));
        glBegin(GL_TRIANGLES);
    }

    const Image& End() {
        glEnd();
        glFinish();
        return m_image;
    }

private:
    Image m_image{MesaScreen.Width, MesaScreen.Height};
    OSMesaContext m_context = OSMesaCreateContextExt(OSMESA_BGRA, 24, 0, 0, nullptr);
};

TEST(MeshBatch, SpotAgreesWithMesa) {
    SKIP_WITHOUT_DATA();
    const std::filesystem::path folder = GetDataFolder() / "meshes/spot";
    tinyobj::ObjReader reader;
    ASSERT_TRUE(reader.ParseFromFile((folder / "spot_triangulated.obj").string()));
    const std::vector<tinyobj::index_t>& corners = reader.GetShapes().at(0).mesh.indices;
    const auto getPosition = [&](std::size_t corner) {
        return glm::make_vec3(&reader.GetAttrib().vertices[3 * corners[corner].vertex_index]);
    };
    std::vector<glm::vec3> normals(reader.GetAttrib().vertices.size() / 3, glm::vec3(0));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::vec3 first = getPosition(i / 3 * 3);
        normals[corners[i].vertex_index] +=
            glm::cross(getPosition(i / 3 * 3 + 1) - first, getPosition(i / 3 * 3 + 2) - first);
    }

    Mesa mesa;
    Mesa::SetTexture(ReadImage(folder / "spot_texture.png"));
    MeshBatch batch;
    batch.Add(ReadObj(folder / "spot_triangulated.obj"));
    // The last eye is so close that the near plane cuts the model.
    for (const Vector3D eye : {Vector3D{1.5, 0.8, 1.2}, {-1.2, 1.4, -1.5}, {3, -1, 3}, {0.45, 0.1, -0.2}}) {
        const Vector3D target{0, 0.1, 0.1};
        Mesa::Begin(eye, target);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            glNormal3fv(glm::value_ptr(normals[corners[i].vertex_index]));
            glTexCoord2fv(&reader.GetAttrib().texcoords[2 * corners[i].texcoord_index]);
            glVertex3fv(glm::value_ptr(getPosition(i)));
        }
        Canvas canvas(MesaScreen);
        canvas.Clear(colors::Black);
        batch.Draw(canvas, Camera3D::LookingAt(eye, target));
        const Image ours = Renderer().Render(canvas);
        const Image& theirs = mesa.End();
        EXPECT_TRUE(IsNear(ours, theirs, 1, 0.002)) << eye.X;
        EXPECT_TRUE(IsNear(ours, theirs, 40, 0.0002)) << eye.X;
    }
}

}  // namespace
}  // namespace rostrum::test
#endif
