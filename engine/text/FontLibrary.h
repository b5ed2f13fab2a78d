#pragma once

#include <rostrum/text/Font.h>

#include <list>
#include <mutex>
#include <string>

#include "text/Face.h"
#include "text/SystemFonts.h"

namespace rostrum {

/// What related fonts share: FreeType, the list of the system's fonts, and the open files. Each is made when first
/// needed. Hold the lock while using the library, a Typeface made with it, or any of their faces.
class FontLibrary {
public:
    [[nodiscard]] std::unique_lock<std::mutex> Lock() { return std::unique_lock(m_mutex); }

    SystemFonts& GetSystemFonts();
    /// Opens a system font once, however often it is asked for. Throws an Error if it is damaged.
    Face& Open(const FaceSource& source);
    /// Opens a font from a file's bytes. Throws an Error if it is damaged.
    Face& Adopt(FaceSource source, std::string bytes);

private:
    std::mutex m_mutex;
    std::unique_ptr<SystemFonts> m_system;
    Owned<FT_LibraryRec_, FT_Done_FreeType> m_freeType;
    std::list<Face> m_faces;
};

}  // namespace rostrum
