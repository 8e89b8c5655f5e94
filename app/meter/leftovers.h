#pragma once

namespace contend::meter {

/// Kills and reaps every descendant. The meter is a subreaper, so orphans become its children, `setsid` or not.
void endLeftovers();

/// Removes a folder and all that it holds.
void removeScratch(const char* folder);

} // namespace contend::meter
