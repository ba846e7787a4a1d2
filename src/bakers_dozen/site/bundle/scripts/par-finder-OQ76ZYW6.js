import{a,b}from"./chunk-AH4RO63T.js";import"./chunk-EPVMDIHT.js";export{b as ParFinder,a as isProved};
