<?xml version="1.0" encoding="UTF-8"?>
<corpus id="sample">
<text id="a">
<sentence id="1">
<ne type="PRS"><name type="person"><w pos="PM" msd="PM.NOM">Åsa</w></name></ne>
<w msd="VB.PRS.AKT">ser</w>
<w msd="PN.NEU.SIN.DEF.SUB+OBJ">det</w>
</sentence>
<sentence id="2"></sentence>
<sentence id="3">
<token msd="KN">&amp;</token>
<token msd="AB.AN">t ex</token>
</sentence>
</text>
</corpus>
