<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, so the id is below one that nobody can own. -->
  <id>local.contend.Contend</id>
  <name>Contend</name>
  <summary>Write and run benchmark suites</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Contend runs your program and its rivals on the same cases, checks their answers, measures time and memory, and
      says who wins and how surely.
    </p>
    <ul>
      <li>Write suites in an editor that shows each fault as you type</li>
      <li>Watch a run sample by sample, stop it and resume it</li>
      <li>Compare runs, follow a suite over time, and export reports</li>
      <li>Run the same suites from a terminal, in CI or on a Slurm cluster</li>
    </ul>
  </description>
  <launchable type="desktop-id">contend.desktop</launchable>
  <provides>
    <binary>contend</binary>
    <binary>contend-studio</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
