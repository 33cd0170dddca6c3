<?xml version="1.0" encoding="UTF-8"?>
<!-- The colours are those of diagram/palette.c, so that a cell looks the same as on its node. -->
<style-scheme id="karakuri-light" name="Karakuri (light)" parent-scheme="Adwaita" version="1.0">
  <style name="def:statement" foreground="#8b3fb0"/>
  <style name="def:keyword" foreground="#8b3fb0"/>
  <style name="def:constant" foreground="#8b3fb0"/>
  <style name="def:boolean" foreground="#8b3fb0"/>
  <style name="def:special-constant" foreground="#8b3fb0"/>
  <style name="def:preprocessor" foreground="#8b3fb0"/>
  <style name="def:function" foreground="#1a5fb4"/>
  <style name="def:type" foreground="#1a5fb4"/>
  <style name="def:number" foreground="#b84a00"/>
  <style name="def:decimal" foreground="#b84a00"/>
  <style name="def:floating-point" foreground="#b84a00"/>
  <style name="def:special-char" foreground="#b84a00"/>
  <style name="def:string" foreground="#1b7a4b"/>
  <style name="def:comment" foreground="#6b6b7b"/>
</style-scheme>
