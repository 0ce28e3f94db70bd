<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.sdm"/>
    <glob pattern="*.sdx"/>
    <!-- Scheme programs have the same ending, and the better claim. -->
    <glob pattern="*.ss" weight="40"/>
  </mime-type>
  <mime-type type="application/x-opensudoku+xml">
    <comment>OpenSudoku collection</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.opensudoku"/>
  </mime-type>
  <mime-type type="application/x-ipuz+json">
    <comment>ipuz puzzle</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ipuz"/>
  </mime-type>
  <mime-type type="application/x-ksudoku">
    <comment>KSudoku game</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.ksudoku"/>
  </mime-type>
</mime-info>
