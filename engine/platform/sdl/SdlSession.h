#pragma once

namespace rostrum {

/// Keeps SDL's video and game controllers running. SDL counts their users, so the program may start them too.
class SdlSession {
public:
    /// Throws a NoDisplayError if there is no display, and an Error if there is already a session, on any thread.
    SdlSession();
    ~SdlSession();
    SdlSession(const SdlSession&) = delete;
    SdlSession& operator=(const SdlSession&) = delete;
};

}  // namespace rostrum
