<?xml version="1.0"?>
<ruleset name="Going to Boston">
  <description>As much of WordPress's coding standard as PHP_CodeSniffer's own sniffs can check.</description>
  <file>.</file>
  <arg name="extensions" value="php"/>
  <arg name="tab-width" value="4"/>
  <rule ref="Generic.Arrays.DisallowShortArraySyntax"/>
  <rule ref="Generic.CodeAnalysis"/>
  <rule ref="Generic.ControlStructures.InlineControlStructure"/>
  <rule ref="Generic.Formatting.MultipleStatementAlignment"/>
  <rule ref="Generic.Functions.OpeningFunctionBraceKernighanRitchie"/>
  <rule ref="Generic.PHP.NoSilencedErrors"/>
  <rule ref="Generic.PHP.RequireStrictTypes"/>
  <rule ref="Generic.PHP.Syntax"/>
  <rule ref="Generic.WhiteSpace.DisallowSpaceIndent"/>
  <rule ref="PEAR.Functions.FunctionCallSignature">
    <properties>
      <property name="requiredSpacesAfterOpen" value="1"/>
      <property name="requiredSpacesBeforeClose" value="1"/>
    </properties>
  </rule>
  <rule ref="Squiz.Commenting.FunctionComment.Missing"/>
  <rule ref="Squiz.Commenting.FunctionComment.MissingParamTag"/>
  <rule ref="Squiz.PHP.Eval"/>
  <rule ref="Squiz.Strings.DoubleQuoteUsage.NotRequired"/>
  <rule ref="Squiz.WhiteSpace.SuperfluousWhitespace"/>
</ruleset>
