import '../shared/site.css';
import './guide.css';
