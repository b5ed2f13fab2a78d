#pragma once

#include <list>
#include <mutex>

#include "text/OutlineBatch.h"
#include "text/SystemFonts.h"

namespace rostrum {

class Typesetter;

/// What related fonts share: FreeType, the list of the system's fonts, the open files, caches and working memory.
/// Hold its lock while using the library, a Typeface made with it, or any of their faces.
class FontLibrary {
public:
    static constexpr std::size_t LabelPathBudget = 16 << 20;

    FontLibrary();
    ~FontLibrary();

    SystemFonts& GetSystemFonts();
    /// Opens a font once, however often it is asked for. Throws an Error if it is damaged.
    Face& Open(const FaceSource& source);
    Typesetter& GetTypesetter() { return *m_typesetter; }

    std::mutex Mutex;
    OutlineBatch Outlines;
    /// The outlines of whole labels, for those that are stroked or asked for their path, by a number that each is
    /// given.
    BoundedCache<Path> LabelPaths{LabelPathBudget};
    std::uint64_t LabelCount = 0;

private:
    std::unique_ptr<SystemFonts> m_system;
    Owned<FT_LibraryRec_, FT_Done_FreeType> m_freeType;
    GlyphCache m_glyphs;
    std::list<Face> m_faces;
    std::unique_ptr<Typesetter> m_typesetter;
};

/// The libraries of one label's fonts, in order of address. Locking them in that order cannot deadlock.
using FontLibraries = std::vector<std::shared_ptr<FontLibrary>>;

class LibrariesLock {
public:
    explicit LibrariesLock(const FontLibraries& libraries) : m_libraries(libraries) {
        for (const auto& library : m_libraries) library->Mutex.lock();
    }
    ~LibrariesLock() {
        for (const auto& library : m_libraries) library->Mutex.unlock();
    }
    LibrariesLock(const LibrariesLock&) = delete;
    LibrariesLock& operator=(const LibrariesLock&) = delete;

private:
    const FontLibraries& m_libraries;
};

}  // namespace rostrum
