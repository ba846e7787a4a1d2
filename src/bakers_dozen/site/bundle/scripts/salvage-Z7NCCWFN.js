import{a,b,c}from"./chunk-67IIPAWP.js";import"./chunk-EPVMDIHT.js";export{a as Finds,b as salvage,c as untold};
