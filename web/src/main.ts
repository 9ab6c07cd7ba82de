import './theme/tokens.css';
